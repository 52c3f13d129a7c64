import fc from 'fast-check';
import {
  applyTurn,
  chasersOf,
  countLostTurns,
  decideTurn,
  defaultSetup,
  initialState,
  isInContention,
  isToldAlone,
  narrate,
  validateBoard,
} from '../../src/engine/index.js';
import { jumps, setupOf } from '../support/engine.js';
import { runs } from '../support/runs.js';

/** Seat 1 has arrived, and seat 0 has `turns` left in which to match it. */
function chase(setup, cell, turns, skipTurns = 0) {
  const state = initialState(setup.rules, 2);
  const [piece] = state.pieces;
  const arrived = { ...piece, status: 'finished', cell: setup.rules.winningCell, turns };
  return { ...state, pieces: [{ ...piece, cell, skipTurns }, arrived] };
}

const SIXES = { bonusRolls: [6], bonusLimit: 2 };
const HOLD = { specials: [{ cell: 94, skipTurns: 1 }] };
const RESTART = { jumps: jumps({ 2: 100 }), rules: { ...SIXES, onBonusLimit: 'restart' } };

test.each([
  ['on 26 with one turn', {}, [26, 1], false],
  ['six away', {}, [94, 1], true],
  ['seven away', {}, [93, 1], false],
  ['near a ladder to the goal', { jumps: jumps({ 30: 100 }) }, [26, 1], true],
  ['behind a snake', { jumps: jumps({ 94: 2 }) }, [88, 2], false],
  ['with a bonus throw', { rules: SIXES }, [88, 1], true],
  [
    'whose last six would undo the turn',
    { rules: { ...SIXES, onBonusLimit: 'forfeit-turn' } },
    [88, 1],
    false,
  ],
  ['that gains by being sent to the start', RESTART, [26, 2], true],
  [
    'near a card',
    { specials: [{ cell: 30, card: true }], deck: [{ text: 'No' }, { text: 'Go', move: 70 }] },
    [26, 1],
    true,
  ],
  ['that would be held on the way', HOLD, [88, 2], false],
  ['with time to be held', HOLD, [88, 3], true],
  ['that is held now', {}, [99, 1, 1], false],
  ['that is held, with a turn to spare', {}, [99, 2, 1], true],
])('a seat %s', (_, board, [cell, turns, skipTurns], can) => {
  const setup = setupOf({ size: 100, ...board, rules: { turnsPerRound: 3, ...board.rules } });
  const state = chase(setup, cell, turns, skipTurns);
  expect(chasersOf(setup, state.pieces, 1)).toEqual(can ? [0] : []);
  expect([0, 1].map((seat) => isInContention(setup, state, seat))).toEqual([can, true]);
});

/** Plays every way that the dice and cards can fall. */
function canWinByPlaying(setup, state, draws = []) {
  if (state.endReason) return state.pieces[0].place === 1;
  const held = state.pieces[0].skipTurns > 0;
  const action = { seat: 0, kind: held ? 'skip' : 'roll', playedBy: held ? 'server' : 'player' };
  let [drawn, ways] = [0, 0];
  const draw = (total) => draws[drawn++] ?? ((ways ||= total), 0);
  const turn = decideTurn(setup, state, action, { draw });
  if (ways === 0) return canWinByPlaying(setup, applyTurn(setup.rules, state, turn));
  return [...Array(ways).keys()].some((next) => canWinByPlaying(setup, state, [...draws, next]));
}

test('a seat is a chaser exactly when some way of playing on lets it win', () => {
  const cell = fc.integer({ min: 1, max: 15 });
  const skipTurns = fc.option(fc.integer({ min: 1, max: 2 }), { nil: undefined });
  const board = fc.record({
    size: fc.constant(16),
    jumps: fc.array(fc.record({ from: cell, to: cell, skipTurns }), { maxLength: 2 }),
    specials: fc.tuple(fc.record({ cell, card: fc.constant(true) })),
    deck: fc.constant([
      { text: 'Far', move: 5, skipTurns: 1 },
      { text: 'Back', move: -2 },
    ]),
    dice: fc.constant({ faces: 3 }),
    rules: fc.record({
      turnsPerRound: fc.constant(3),
      overshoot: fc.constantFrom('stay', 'bounce', 'win'),
      bonusRolls: fc.subarray([1, 3]),
      bonusLimit: fc.integer({ min: 2, max: 3 }),
      onBonusLimit: fc.constantFrom('end-turn', 'forfeit-turn', 'restart'),
    }),
  });
  const answers = new Set();
  const property = fc.property(
    board,
    cell,
    fc.integer({ min: 1, max: 3 }),
    skipTurns,
    (input, at, turns, held) => {
      const checked = validateBoard(input);
      fc.pre(checked.ok);
      const setup = defaultSetup(checked.value);
      const state = chase(setup, at, turns, held);
      const can = canWinByPlaying(setup, state);
      answers.add(can);
      expect(chasersOf(setup, state.pieces, 1)).toEqual(can ? [0] : []);
    },
  );
  fc.assert(property, { seed: 1, numRuns: runs(1500) });
  expect(answers.size).toBe(2);
});

test('the skips of a missed round are told as one, with the places that any of them settled', () => {
  const turns = [0, 0, 0, 1].map((seat, at) => ({
    number: at + 1,
    seat,
    kind: 'skip',
    playedBy: 'deadline',
    moves: [],
  }));
  const pieces = [{ place: null }, { place: null }, { place: 1, placedAt: 2 }];
  const told = countLostTurns(turns).filter(isToldAlone);
  expect(told.map((turn) => narrate(turn, { names: ['Ada', 'Ben', 'Cy'], deck: [], pieces }))).toEqual([
    'Ada missed the deadline and lost 3 turns. Cy won.',
    'Ben missed the deadline and lost a turn.',
  ]);
});
