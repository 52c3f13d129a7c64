import { highlightsOf } from '../../src/analysis/index.js';

const roll = (seat, toCell, ...effects) => ({ seat, kind: 'roll', toCell, moves: [{ effects }] });
const jump = (seat, from, to) => roll(seat, to, { type: to > from ? 'ladder' : 'snake', from, to });
const win = (seat) => roll(seat, 100, { type: 'finish', place: 1 });

test.each([
  ['a game with no turns has no facts', [], null, []],
  [
    'the longest climb and slide are told, and of two alike the first',
    [jump(0, 4, 14), jump(1, 2, 38), jump(0, 16, 6), jump(1, 44, 80), jump(1, 87, 24)],
    null,
    [
      { kind: 'climb', seat: 1, from: 2, to: 38 },
      { kind: 'slide', seat: 1, from: 87, to: 24 },
    ],
  ],
  [
    'one seat met the most snakes',
    [jump(0, 16, 6), jump(1, 49, 11), jump(0, 16, 6)],
    null,
    [
      { kind: 'slide', seat: 1, from: 49, to: 11 },
      { kind: 'snakes', seat: 0, count: 2 },
    ],
  ],
  [
    'a tie for the most snakes is not told',
    [jump(0, 16, 6), jump(1, 16, 6), jump(0, 16, 6), jump(1, 16, 6)],
    null,
    [{ kind: 'slide', seat: 0, from: 16, to: 6 }],
  ],
  [
    'the comeback is from the furthest behind',
    [roll(0, 5), roll(1, 38), roll(2, 3), roll(0, 9), roll(1, 40), roll(2, 60), win(0)],
    0,
    [{ kind: 'comeback', seat: 0, cells: 51 }],
  ],
  ['a small lead is no comeback', [roll(0, 1), roll(1, 13), win(0)], 0, []],
  [
    'nor is pressing last in a round',
    [roll(1, 20), roll(1, 40), roll(1, 60), roll(0, 21), roll(0, 41), win(0)],
    0,
    [],
  ],
  [
    'nor a win by resignation',
    [roll(0, 1), roll(1, 80), { seat: 1, kind: 'resign', toCell: 80, moves: [] }],
    0,
    [],
  ],
])('%s', (_, turns, winner, facts) => {
  expect(highlightsOf(turns, winner)).toEqual(facts);
});
