import { parse } from 'csv-parse/sync';
import { readRecord, setupHash } from '../../src/record/index.js';
import { eventually } from '../support/eventually.js';
import { ladderpost } from '../support/program.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const read = ({ id }, path) => service.read(`/games/${id}${path}`);
const verify = async (game, ...receipts) =>
  ladderpost(['verify', '-', ...receipts.flatMap((receipt) => ['--receipt', receipt])], {
    input: JSON.stringify(await read(game, '/record')),
  });

test('the odds, the replay, the spreadsheet, the audit and the record follow an arrival that is caught', async () => {
  const rules = { turnsPerRound: 3, winningCell: 6, bonusRolls: [1] };
  const game = await host.newGame({ rules, board: { size: 6 }, dice: { source: 'manual' } });
  await host.roll(game, { seat: 1, throws: [[6]] });
  // Ann has one turn: a six, or ones that earn another throw and then the rest.
  const chance = 1 / 6 + 1 / 36 + 1 / 216;
  expect((await read(game, '/odds')).winChanceBySeat).toEqual([
    expect.closeTo(chance, 10),
    expect.closeTo(1 - chance, 10),
  ]);
  expect(await read(game, '/audit')).toMatchObject({ valid: true });

  await host.roll(game, { seat: 0, throws: [[1], [5]] });
  expect(await read(game, '/replay?turn=1')).toMatchObject({
    round: 1,
    awaitedSeats: [0],
    places: [null, null],
    winnerSeat: null,
  });
  expect(await read(game, '/replay')).toMatchObject({ status: 'finished', places: [1, null] });
  expect(await read(game, '/audit')).toMatchObject({ valid: true });

  const rows = parse((await service.get(`/games/${game.id}/turns.csv`)).text, { bom: true, columns: true });
  expect(rows.map(({ text }) => text)).toEqual([
    'Ben rolled 6, moved to 6 and reached the goal in 1 turn. Ann can still catch Ben.',
    'Ann rolled 1, moved to 1 and earned another throw.',
    'Ann rolled 5, moved to 6 and reached the goal in 1 turn. Ann won.',
  ]);
  expect((await read(game, '/record')).setup).toMatchObject({ engine: 2, rules });
  expect(await verify(game)).toMatchObject({ code: 0, stdout: expect.stringContaining('Seat 0 won') });
});

test('the audit finds rounds that were put into a game of version 1, whose hash does not cover them', async () => {
  const game = await host.newGame();
  await service.tamper(
    `UPDATE games SET rules = jsonb_set(rules::jsonb, '{turnsPerRound}', '3')::json WHERE id = '${game.id}'`,
  );
  expect((await read(game, '/audit')).problems[0]).toMatchObject({ turn: 0, code: 'bad-setup' });
});

test('verify lists the skips and forfeits that a deadline or the host imposed', async () => {
  const seats = [{ name: 'Ann' }, { name: 'Ben' }, { open: true }];
  const game = await host.newGame({
    seats,
    board: { size: 100 },
    rules: { turnsPerRound: 2 },
    deadline: { seconds: 3600, onMiss: 'skip' },
  });
  await host.post(`/games/${game.id}/start`).expect(200);
  for (const nextTurn of [6, 10, 13]) {
    // A round that everyone misses puts nobody out.
    if (nextTurn === 13) await host.roll(game, { seat: 1 });
    service.clock.advance(3601);
    await eventually(async () => expect(await read(game, '')).toMatchObject({ nextTurn }));
  }
  expect((await verify(game)).stdout).toBe(`VALID: the whole game holds (12 turns).
Seat 1 won (endReason: last-seat).
Could anyone pick their throws?
  Seat 0 could not have picked a throw.
  Seat 1 could not have picked a throw.
  Seat 2 could not have picked a throw.
  No player stirred the dice, so whoever runs the server could have known, or chosen, every throw from the start.
For someone who can read the server’s data, these are choices too:
  Seat 0 missed the deadline for 5 turns.
  Seat 1 missed the deadline for 4 turns.
  In each round the players chose when to roll, and their order changes the throws.
No record can show that these were just:
  Seat 2 was put out of the game by the host at turn 1.
  Seat 0 was skipped by a deadline at turns 2, 3, 6 and 7.
  Seat 1 was skipped by a deadline at turns 4, 5, 8 and 9.
  Seat 0 was put out of the game by a deadline at turn 12.
`);
});

test("verify takes the setup's hash, but not another game's, nor a hash with no turn", async () => {
  const [game, other] = [await host.newGame(), await host.newGame()];
  const receiptOf = async (each) =>
    `0:${setupHash(readRecord(JSON.stringify(await read(each, '/record'))).setup)}`;
  expect(await verify(game, await receiptOf(game))).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('receipt for the setup matches'),
  });
  expect(await verify(game, await receiptOf(other))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^INVALID at the setup \(wrong-receipt\)/),
  });
  expect(await verify(game, game.commitment)).toMatchObject({ code: 2 });
});
