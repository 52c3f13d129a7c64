import { LIMITS, missedTurnKind, statusOf } from '../../src/engine/index.js';
import { tableOf } from '../support/engine.js';

test('sixteen seats play in order, round and round, from one script', () => {
  const table = tableOf({ cells: Array(16).fill(0), script: [1, 2, 3] });
  const seats = Array.from({ length: 17 }, () => table.play().seat);
  expect(seats).toEqual([...Array(16).keys(), 0]);
  expect(table.cells().slice(0, 4)).toEqual([3, 2, 3, 1]);
});

test('when the seat to play resigns the next plays; when another does, the same seat still plays', () => {
  const table = tableOf({ cells: [0, 0, 0, 0] });
  table.play('resign', 'player', 0);
  expect(table.state.currentSeat).toBe(1);
  table.play('resign', 'player', 2);
  expect(table.state.currentSeat).toBe(1);
  expect([table.play().seat, table.play().seat, table.play().seat]).toEqual([1, 3, 1]);
});

test('a piece that has left keeps its cell and cannot be captured', () => {
  const table = tableOf({ cells: [10, 11, 0], rules: { capture: true } });
  table.play('resign', 'player', 1);
  table.play();
  expect(table.cells()).toEqual([11, 11, 0]);
});

test('a held seat can only skip, once each time round', () => {
  const table = tableOf({ specials: [{ cell: 2, skipTurns: 1 }], script: [2, 1] });
  table.play();
  table.play();
  expect(table.play()).toMatchObject({ refused: 'not-your-turn' });
  expect(table.play('skip', 'server')).toMatchObject({ seat: 0, fromCell: 2, toCell: 2, moves: [] });
  expect(table.state.pieces[0].skipTurns).toBe(0);
});

test('the third miss in a row is a forfeit, and a throw starts the count again', () => {
  const table = tableOf({ cells: [0] });
  const miss = () => table.play(missedTurnKind(table.state.pieces[0], 'skip'), 'deadline').kind;
  expect([miss(), miss(), table.play().kind, miss(), miss(), miss()]).toEqual([
    'skip',
    'skip',
    'roll',
    'skip',
    'skip',
    'forfeit',
  ]);
});

const roll = ['roll'];
const resign = (seat) => ['resign', 'player', seat];
const all = { playUntil: 'all' };

// prettier-ignore
test.each([
  ['the first to finish', { cells: [99, 0, 0] }, [roll], 'finish', 'finished', [1, null, null]],
  ['the only seat finishes', { cells: [99], rules: all }, [roll], 'finish', 'finished', [1]],
  ['playing for places', { cells: [98, 99, 0], rules: all }, [roll, roll, roll, roll], 'last-seat', 'finished', [2, 1, 3]],
  ['a seat that left gets no place', { cells: [99, 0, 0], rules: all }, [roll, resign(1)], 'last-seat', 'finished', [1, null, 2]],
  ['all but one resign', { cells: [0, 0] }, [resign(0)], 'last-seat', 'finished', [null, 1]],
  ['the only seat resigns', { cells: [0] }, [resign(0)], 'abandoned', 'aborted', [null]],
  ['the host aborts', { cells: [0, 0] }, [['abort', 'host', null]], 'host', 'aborted', [null, null]],
])('%s', (_name, input, actions, endReason, status, places) => {
  const table = tableOf(input);
  for (const action of actions) table.play(...action);
  expect([table.state.endReason, statusOf(table.state), table.places()]).toEqual([endReason, status, places]);
  expect(table.play('roll', 'player', 0)).toMatchObject({ refused: 'game-over' });
});

test.each([
  ['turns', {}, { nextTurn: LIMITS.gameLength + 1 }],
  ['throws', { bonusRolls: [2], bonusLimit: 100 }, { nextTurn: 1001, throws: LIMITS.gameLength }],
])('a game that never ends is aborted at 100,000 %s', (_name, rules, reached) => {
  const table = tableOf({ cells: [99], script: [2], rules });
  while (!table.state.endReason) table.play();
  expect(table.state).toMatchObject({ endReason: 'turn-limit', ...reached });
});
