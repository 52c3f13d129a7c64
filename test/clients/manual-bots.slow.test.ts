import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { verifyRecord } from '../../src/library/verifier.js';
import { scratchFolder } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { drained } from '../support/outbox.js';
import { folderWithPackage } from '../support/program.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const running = [];
afterEach(() => running.splice(0).forEach((child) => child.kill('SIGKILL')));

/** The block of JavaScript in a page of the manual that begins with these words. */
function example(page, opening) {
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').split('```');
  return blocks.find((block) => block.startsWith(`js\n${opening}`)).slice(3);
}

/** Runs a program as a process of its own, and adds what it prints to `lines`. */
function run(cwd, source, lines, env = {}, flags = []) {
  writeFileSync(join(cwd, 'program.mjs'), source);
  const child = spawn(process.execPath, [...flags, 'program.mjs'], { cwd, env });
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  running.push(child);
  return child;
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

test('the chat bot plays a whole game from the feed alone, through a restart of each side', async () => {
  const [player, cwd, chat] = [await service.newPlayer('Bot'), folderWithPackage(), []];
  const webhook = (await player.post('/webhooks', {}).expect(201)).body;
  const env = { SERVER: service.url(), TOKEN: player.token, WEBHOOK: webhook.id, SECRET: 'ab'.repeat(32) };
  const start = () => run(cwd, example('clients', '// chat-bot.mjs'), chat, env);
  let bot = start();
  const type = (line) => bot.stdin.write(`${line}\n`);
  /** Waits for a call to play, or the end, after the first `seen` lines. Gives whoever is called. */
  const called = (seen) =>
    eventually(() => {
      expect(chat.slice(seen).at(-1)).toMatch(/your turn\.$|Replay/);
      return /@(\w+),/.exec(chat.at(-1))?.[1];
    });

  type('lounge cy roll');
  type('lounge ann play ben');
  let user = await called(0);
  const [game] = (await player.read('/players/me/games')).items;
  for (let turn = 1; user; turn++) {
    const [seen, line] = [chat.length, `lounge ${user} roll`];
    if (turn === 3) {
      await service.restart(() => type(line));
    } else if (turn === 5) {
      const { cursor } = await player.read(`/webhooks/${webhook.id}/events`);
      await eventually(() => expect(readFileSync(join(cwd, 'cursor'), 'utf8')).toBe(cursor));
      bot.kill('SIGKILL');
      await once(bot, 'close');
      await player.roll(game);
      bot = start();
    } else {
      type(line);
    }
    user = await called(seen);
  }

  const { items: turns } = await player.read(`/games/${game.id}/turns?limit=1000`);
  expect(turns.length).toBeGreaterThan(5);
  expect(chat).toEqual([
    '#lounge @cy You have no game here.',
    ...turns.flatMap(({ seat, text }) => [
      `#lounge @${['ann', 'ben'][seat]}, it is your turn.`,
      `#lounge ${text}`,
    ]),
    `#lounge Replay: ${service.url()}/replay/${game.id}`,
  ]);
  // Turn 5 was played without the bot, and so without a seed.
  expect(verifyRecord(await player.read(`/games/${game.id}/record`)).freeTurns).toEqual([[5], []]);
  expect(readdirSync(cwd).filter((name) => !name.startsWith('cursor'))).toEqual(['program.mjs']);
});

test('two of the webhook bot accept, and play a game of rounds to its end', async () => {
  const cwd = scratchFolder();
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const seats = [];
  for (const name of ['Hook', 'Crook']) {
    const placeholder = createServer();
    const port = await listening(placeholder);
    await once(placeholder.close(), 'close');
    const player = await service.newPlayer(name);
    const { id, secret } = (await player.post('/webhooks', { url: `http://127.0.0.1:${port}/` })).body;
    const source = example('webhooks', 'import { createServer }')
      .replace('3000', service.config().port)
      .replace('listen(4000', `listen(${port}`);
    run(cwd, source, [], { TOKEN: player.token, SECRET: secret });
    await eventually(async () => expect((await player.post(`/webhooks/${id}/test`)).body.status).toBe(204));
    seats.push({ playerId: player.id });
  }

  const host = await service.newPlayer();
  const game = await host.newGame({
    seats,
    board: { size: 40 },
    rules: { turnsPerRound: 2, overshoot: 'win' },
  });
  await eventually(async () => expect((await host.read(`/games/${game.id}`)).status).toBe('finished'));
  await drained(service);
});

test('the EventSource example outlives a 503, and stops at the end of the game', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame({ board: { size: 4 } });
  const turns = await host.playOut(game);
  let refusals = 0;
  const proxy = createServer((asked, response) => {
    if (refusals++ < 2) return void response.writeHead(503).end();
    const { method, headers } = asked;
    request(service.url() + asked.url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    ).end();
  });
  const source = `${example('clients', '// follow.js')}follow('http://127.0.0.1:${await listening(proxy)}/games/${game.id}');`;

  const lines = [];
  const child = run(scratchFolder(), source, lines, {}, ['--experimental-eventsource']);
  await once(child, 'close').finally(() => proxy.close().closeAllConnections());
  expect(lines).toEqual(['finished', ...turns.map(({ text }) => text)]);
});
