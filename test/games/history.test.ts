import { parse } from 'csv-parse/sync';
import { english } from '../../src/words/index.js';
import { outcome } from '../support/client.js';
import { jumps } from '../support/engine.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

async function gameOfFourTurns() {
  const game = await host.newGame({ board: { size: 200 } });
  for (let turn = 0; turn < 4; turn++) await host.roll(game);
  return game;
}

test.each([
  'UPDATE turns SET to_cell = 1',
  'UPDATE moves SET roll = 1',
  'DELETE FROM turns',
  'DELETE FROM moves',
  'TRUNCATE moves',
  'TRUNCATE games CASCADE',
])('the database refuses: %s', async (statement) => {
  await gameOfFourTurns();
  await expect(service.sql(statement)).rejects.toThrow(/append-only/);
});

const TURN = (number) => `game_id = :id AND turn_number = ${number}`;

// prettier-ignore
test.each([
  ['a roll', [`UPDATE moves SET roll = roll + 1 WHERE ${TURN(2)}`], 2, 'wrong-dice'],
  ['a die', [`UPDATE moves SET dice = '{9}' WHERE ${TURN(2)}`], 2, 'wrong-dice'],
  ['a from-cell', [`UPDATE moves SET from_cell = 77 WHERE ${TURN(3)}`], 3, 'wrong-move'],
  ['a to-cell', [`UPDATE moves SET to_cell = 77 WHERE ${TURN(3)}`], 3, 'wrong-move'],
  ['a landed cell', [`UPDATE moves SET landed_cell = 77 WHERE ${TURN(3)}`], 3, 'wrong-move'],
  ['an effect', [`UPDATE moves SET effects = '[{"type": "bonus"}]' WHERE ${TURN(1)}`], 1, 'wrong-move'],
  ["a turn's cell", [`UPDATE turns SET to_cell = 77 WHERE ${TURN(4)}`], 4, 'wrong-move'],
  ['a seat', [`UPDATE turns SET seat = 9 WHERE ${TURN(2)}`], 2, 'illegal-turn'],
  ['a cell off the board', [`UPDATE moves SET to_cell = 999 WHERE ${TURN(2)}`, `UPDATE turns SET to_cell = 999 WHERE ${TURN(2)}`], 2, 'wrong-move'],
  ['a capture of no seat', [`UPDATE moves SET effects = '[{"type": "capture", "seat": 7, "from": 1, "to": 0}]' WHERE ${TURN(1)}`], 1, 'wrong-move'],
  ['a time', [`UPDATE turns SET played_at = '2001-01-01' WHERE ${TURN(2)}`], 2, 'wrong-hash'],
  ['a deleted move', [`DELETE FROM moves WHERE ${TURN(2)}`], 2, 'wrong-move'],
  ['a deleted turn', [`DELETE FROM turns WHERE ${TURN(2)}`], 2, 'missing-turn'],
  ['a deleted last turn', [`DELETE FROM moves WHERE ${TURN(4)}`, `DELETE FROM turns WHERE ${TURN(4)}`], 4, 'missing-turn'],
  ['an added turn', [`INSERT INTO turns (game_id, turn_number, kind, played_by, played_at, hash) VALUES (:id, 5, 'abort', 'host', now(), '')`], 5, 'wrong-state'],
  ['a position', [`UPDATE games SET pieces = jsonb_set(pieces::jsonb, '{1,cell}', '99')::json WHERE id = :id`], 4, 'wrong-state'],
  ['whose turn it is', ['UPDATE games SET current_seat = 1 WHERE id = :id'], 4, 'wrong-state'],
  ['a winner', ['UPDATE games SET winner_seat = 1 WHERE id = :id'], 4, 'wrong-state'],
  ['the rules', [`UPDATE games SET rules = jsonb_set(rules::jsonb, '{bonusLimit}', '9')::json WHERE id = :id`], 1, 'wrong-hash'],
  ['the seed', [`UPDATE games SET server_seed = repeat('0', 64) WHERE id = :id`], 0, 'bad-seed'],
])('audit reports %s edited in SQL, with its turn, and the game can still be read', async (_name, statements, turn, code) => {
  const game = await gameOfFourTurns();
  await service.tamper(...statements.map((statement) => statement.replaceAll(':id', `'${game.id}'`)));
  const { valid, problems } = await service.read(`/games/${game.id}/audit`);
  expect([valid, problems[0]]).toMatchObject([false, { turn, code, detail: english.say(problems[0]) }]);
  for (const path of ['odds/history', 'odds', 'record', 'turns', 'turns.csv'])
    expect([path, (await service.get(`/games/${game.id}/${path}`)).status]).toEqual([path, 200]);
  const replay = await service.get(`/games/${game.id}/replay`);
  expect([200, 'stored-turn-damaged']).toContain(replay.body.reason ?? replay.status);
});

test('the odds stop before a damaged turn, and say so', async () => {
  const game = await gameOfFourTurns();
  await service.tamper(`UPDATE turns SET seat = 9 WHERE game_id = '${game.id}' AND turn_number = 3`);
  const notes = [expect.stringContaining('no chances from turn 3 on')];
  const points = [{ turn: 0 }, { turn: 1 }, { turn: 2 }];
  expect(await service.read(`/games/${game.id}/odds/history`)).toMatchObject({ points, notes });
  expect(await service.read(`/games/${game.id}/odds`)).toMatchObject({ winChanceBySeat: null, notes });
});

test('replay starts at turn 0 and stops at the latest', async () => {
  const game = await gameOfFourTurns();
  expect(await service.read(`/games/${game.id}/replay?turn=0`)).toMatchObject({
    cells: [0, 0],
    currentSeat: 0,
    nextTurn: 1,
  });
  expect(outcome(await service.get(`/games/${game.id}/replay?turn=5`))).toBe('422 invalid-request');
});

test('the record has every field, null when unused, and no words of the board', async () => {
  const board = {
    size: 9,
    jumps: jumps({ 7: 2 }),
    specials: [{ cell: 3, card: true }],
    deck: [{ text: 'Secret', move: 1 }],
  };
  const game = await host.newGame({ board, script: [3] });
  const { hash, playedAt } = await host.roll(game);
  expect(await service.read(`/games/${game.id}/record`)).toEqual({
    format: 'ladderpost-record/1',
    names: ['Ann', 'Ben'],
    serverSeed: null,
    setup: {
      gameId: game.id,
      engine: 1,
      seatCount: 2,
      commitment: game.commitment,
      // Engine 1 has no rounds, so its record has no such field.
      rules: { ...game.rules, turnsPerRound: undefined },
      dice: game.dice,
      board: {
        size: 9,
        chains: 'reject',
        jumps: [{ from: 7, to: 2, skipTurns: null }],
        specials: [{ cell: 3, move: null, skipTurns: null, card: true }],
        deck: [{ move: 1, skipTurns: null }],
      },
    },
    turns: [
      {
        number: 1,
        seat: 0,
        kind: 'roll',
        playedBy: 'player',
        clientSeed: null,
        playedAt,
        hash,
        moves: [{ dice: [3], roll: 3, fromCell: 0, toCell: 4, card: 0 }],
      },
    ],
  });
});

test('the CSV has a row for each throw, and names stay text', async () => {
  const names = ['=1+1', '@Zoë, "Z"', '-2;=3'];
  const game = await host.newGame({
    seats: names.map((name) => ({ name })),
    script: [6, 3, 1, 1],
    rules: { bonusRolls: [6] },
  });
  for (let turn = 0; turn < 3; turn++) await host.roll(game);
  const { text, headers } = await service.get(`/games/${game.id}/turns.csv`).expect(200);
  const rows = parse(text, { bom: true, columns: true });

  expect(headers['content-type']).toBe('text/csv; charset=utf-8');
  expect(rows.map((row) => [row.turn, row.throw, row.name, row.roll, row.from_cell, row.to_cell])).toEqual([
    ['1', '1', "'=1+1", '6', '0', '6'],
    ['1', '2', "'=1+1", '3', '6', '9'],
    ['2', '1', `'@Zoë, "Z"`, '1', '0', '1'],
    ['3', '1', "'-2;'=3", '1', '0', '1'],
  ]);
  expect(rows[1].text).toBe("'=1+1 rolled 3 and moved to 9.");
  // Where the separator is a semicolon, a spreadsheet sees no quotes but those at the start of a cell.
  expect(text.split(/[;\n]/).filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
});
