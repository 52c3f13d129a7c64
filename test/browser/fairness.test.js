import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { before, describe, test } from 'node:test';
import { finishChance } from '../../dist/analysis/index.js';
import { decideTurn } from '../../dist/engine/index.js';
import { openPglite } from '../../dist/platform/database/embedded-folder.js';
import {
  commitmentOf,
  fairDraws,
  nextMix,
  readRecord,
  Referee,
  verifyRecord,
} from '../../dist/record/index.js';
import { SHORT_LIVED } from '../support/node-flags.js';
import { button, heading, inspect, playToTheEnd, region, useSite } from './support/site.js';

const ladderpost = (args, options) =>
  execFileSync(process.execPath, [SHORT_LIVED, 'dist/main.js', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
    ...options,
  });

describe('who could pick their throws', () => {
  const site = useSite();
  const seats = [{ name: 'Ann' }, { name: 'Ben' }];
  let host;
  before(async () => (host = await site.newPlayer('Ada')));

  const recordOf = async ({ id }) =>
    readRecord(JSON.stringify(await site.call('GET', `/games/${id}/record`)));
  const roll = ({ id }, body) => site.call('POST', `/games/${id}/turns`, { token: host.token, body });
  const result = (page) => region(page, 'Were the dice fair?').getByRole('alert');
  const boardOf = async (size) =>
    (await site.call('POST', '/boards', { token: host.token, body: { size } })).id;
  async function press(page, then) {
    await page.getByRole('button', { name: 'Roll', exact: true, disabled: false }).click();
    await then.waitFor();
  }

  test("an owner who picks seeds with a dump's help is shown by both verifiers", async () => {
    const game = await site.newGame(host, { seats });
    const dump = await site.whileStopped((env) => ladderpost(['dump'], { env }));
    const serverSeed = dump.match(/[0-9a-f]{64}/g).find((hex) => commitmentOf(hex) === game.commitment);

    for (let state = game; state.status === 'active';) {
      const { setup, turns } = await recordOf(game);
      const referee = new Referee(setup, serverSeed);
      turns.forEach((turn) => referee.check(turn));
      const promiseOf = (clientSeed) => {
        const draw = fairDraws(serverSeed, nextMix(referee.mix, clientSeed));
        const { toCell } = decideTurn(
          setup,
          referee.state,
          { kind: 'roll', seat: 0, playedBy: 'player' },
          { draw },
        );
        return toCell === 100
          ? 2
          : finishChance({ ...setup, rules: { ...setup.rules, startCell: toCell } }, 9);
      };
      const tries = Array.from({ length: 60 }, (_, n) => `try-${turns.length}-${n}`).map((seed) => ({
        seed,
        promise: promiseOf(seed),
      }));
      ({ state } = await roll(game, {
        seat: 0,
        clientSeed: tries.sort((a, b) => b.promise - a.promise)[0].seed,
      }));
      if (state.status === 'active') ({ state } = await roll(game, { seat: 1 }));
    }

    const record = await recordOf(game);
    const own = record.turns.filter(({ seat }) => seat === 0);
    assert.deepEqual(verifyRecord(record).freeTurns, [own.slice(1).map(({ number }) => number), []]);
    const sentences = (ann, ben) => [
      `${ann} could have picked their throw on ${own.length - 1} turns after their first roll.`,
      `${ben} could not have picked a throw.`,
      `No other player stirred the dice after the first roll of ${ann}`,
      'Only someone who can read the server’s data could gain',
      'finishes at least that quickly in about 1 game in',
      'The receipt for turn 3 matches.',
    ];
    const receipt = `3:${record.turns[2].hash}`;
    const printed = ladderpost(['verify', '-', '--receipt', receipt], { input: JSON.stringify(record) });
    for (const sentence of sentences('Seat 0', 'Seat 1')) assert.ok(printed.includes(sentence), printed);

    const page = await site.open(`/replay/${game.id}?receipt=${receipt}`);
    const shown = await result(page).innerText();
    for (const sentence of sentences('Ann', 'Ben')) assert.ok(shown.includes(sentence), shown);
    assert.doesNotMatch(await result(page).getAttribute('class'), /good/);
    await inspect(page, 'verify');

    for (const [pasted, answer] of [
      [`Your receipt: 4:${record.turns[2].hash}`, 'Turn 4: The receipt does not match.'],
      [receipt.slice(0, -1), 'That is not a whole receipt'],
    ]) {
      await page.getByLabel('A receipt from a mail').fill(pasted);
      await button(page, 'Verify').click();
      await result(page).getByText(answer).waitFor();
    }
  });

  test('a whole game at one screen has no free turn, through a reload, a retry, a refusal and a second tab', async () => {
    site.expectConsoleError(/ERR_CONNECTION_RESET|status of 429/);
    // No seat finishes in under 6 turns, and each does in 12.
    const game = await site.newGame(host, {
      boardId: await boardOf(12),
      seats,
      dice: { faces: 2 },
      rules: { overshoot: 'win' },
    });
    const page = await site.open(`/play/${game.id}`, {
      player: host,
      stored: { [`here:${game.id}`]: [0, 1] },
    });
    const turnOf = (tab, name) => heading(tab, `Your turn, ${name}`);
    await press(page, turnOf(page, 'Ben'));
    await press(page, turnOf(page, 'Ann'));
    await page.reload();
    await press(page, turnOf(page, 'Ben'));

    await page.route('**/turns', (route) => route.fetch().then(() => route.abort('connectionreset')), {
      times: 1,
    });
    await Promise.all([page.waitForResponse('**/turns'), press(page, turnOf(page, 'Ann'))]);

    const json = { code: 'rate-limited', detail: 'Not just now.', reason: 'new', params: {} };
    const refuse = (route) => route.fulfill({ status: 429, contentType: 'application/problem+json', json });
    await page.route('**/turns', refuse, { times: 1 });
    await press(page, page.getByRole('alert'));
    const other = await page.context().newPage();
    await other.goto(page.url());
    await press(other, turnOf(other, 'Ben'));
    await other.close();
    await turnOf(page, 'Ben').waitFor();
    await playToTheEnd(page);

    const record = await recordOf(game);
    assert.ok(record.turns.every(({ clientSeed }) => clientSeed));
    assert.deepEqual(verifyRecord(record).freeTurns, [[], []]);
    await page.goto(`${site.url}/replay/${game.id}`);
    await button(page, 'Verify').click();
    assert.match(await result(page).innerText(), /Ann could not have picked.*Ben could not have picked/s);
    assert.match(await result(page).getAttribute('class'), /good/);

    await site.whileStopped(async ({ DATA_DIR }) => {
      const database = await openPglite(DATA_DIR);
      await database.query('UPDATE games SET winner_seat = 1 - winner_seat WHERE id = $1', [game.id]);
      await database.close();
    });
    await button(page, 'Verify').click();
    await result(page).getByText('The winner or the position that is stored is not').waitFor();
    assert.match(await result(page).textContent(), /stored data has been changed.*winnerSeat is stored as/s);
  });

  test('in rounds, a seed from elsewhere costs two free turns and no more, and loaded dice are named', async () => {
    const game = await site.newGame(host, {
      seats: [seats[0], { name: 'Robot', bot: true }],
      boardId: await boardOf(50),
      dice: { weights: [1, 0, 0, 0, 0, 0] },
      rules: { turnsPerRound: 10 },
    });
    const page = await site.open(game.seats[0].playUrl);
    const above = await page.getByText('The dice are loaded').boundingBox();
    assert.ok(above.y < (await page.locator('.board').boundingBox()).y);
    await press(page, page.getByText('Round 2'));
    const mailed = await roll(game, { seat: 0, clientSeed: 'from-a-mail' });
    await page.getByText('Round 3').waitFor();
    await playToTheEnd(page);

    const record = await recordOf(game);
    const seeded = record.turns.filter(({ clientSeed }) => clientSeed).map(({ number }) => number);
    assert.equal(seeded.length, 5);
    assert.deepEqual(verifyRecord(record).freeTurns, [[mailed.number, seeded[2]], []]);
  });
});
