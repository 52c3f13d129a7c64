import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { verifyRecord } from '../../src/library/verifier.js';
import { readEvents } from '../support/event-reader.js';
import { folderWithPackage, node } from '../support/program.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

test("the manual's examples, on types generated from the spec, compile, play a whole game and read events", async () => {
  const cwd = folderWithPackage();
  const [example, readers] = ['play', 'events'].map(
    (name) => new RegExp(`// ${name}.ts\n(.*?)\`\`\``, 's').exec(readFileSync('docs/clients.md', 'utf8'))[1],
  );
  expect(readers).not.toMatch(/\bas\b|\bany\b|\w!/);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  writeFileSync(join(cwd, 'play.ts'), example);
  writeFileSync(join(cwd, 'wrong.ts'), example.replace('{ seats }', '{ seats: 2 }'));
  writeFileSync(join(cwd, 'events.ts'), readers);
  writeFileSync(join(cwd, 'wrong-event.ts'), readers.replace('event.data.endReason', 'event.data.turn'));
  const run = (line) => node(line.split(' '), { cwd });

  const generated = await run(
    `node_modules/openapi-typescript/bin/cli.js ${service.url()}/openapi.json -o api.d.ts`,
  );
  expect(generated).toMatchObject({ code: 0 });
  const compiled = await run(
    'node_modules/typescript/bin/tsc --strict --skipLibCheck --module nodenext --types node play.ts events.ts wrong.ts wrong-event.ts',
  );
  // One error in each wrong file shows that the types are real.
  const errors = [...compiled.stdout.matchAll(/^([\w-]+)\.ts\S+ error (TS\d+)/gm)];
  expect(errors.map(([, file, code]) => `${file} ${code}`)).toEqual(['wrong-event TS2339', 'wrong TS2322']);

  const { code, stdout, stderr } = await run(`play.js ${service.url()}`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const lines = stdout.trim().split('\n');
  const [, winner, id] = /^Seat (\d) won game (\S+)$/.exec(lines.pop());
  expect(await service.read(`/games/${id}`)).toMatchObject({
    status: 'finished',
    winnerSeat: Number(winner),
    nextTurn: lines.length + 1,
  });
  const record = await service.read(`/games/${id}/record`);
  expect([record.turns[0].clientSeed, verifyRecord(record).freeTurns]).toEqual([
    expect.any(String),
    [[], []],
  ]);

  const [host, receiver] = [await service.newPlayer(), await newReceiver()];
  await host.post('/webhooks', { url: receiver.url }).expect(201);
  const game = await host.newGame({ board: { size: 4 }, script: [4] });
  const { text } = await host.roll(game);
  const stream = await readEvents(`${service.url()}/games/${game.id}/events?after=0`);
  await Promise.all([stream.closed, receiver.waitFor('game.finished')]);
  const calls = [
    ...receiver.events.map(({ body }) => `readWebhook(${JSON.stringify(body)})`),
    ...stream.events.map(
      ({ event, data }) => `readStream('${event}', ${JSON.stringify(JSON.stringify(data))})`,
    ),
  ];
  writeFileSync(
    join(cwd, 'read.js'),
    `import { readStream, readWebhook } from './events.js'; console.log(JSON.stringify([${calls}]));`,
  );
  expect(JSON.parse((await run('read.js')).stdout)).toEqual([
    ...['game.started', 'Seat 0 is to play.', text, 'Over: finish.'],
    ...['The game is finished.', text],
  ]);
});
