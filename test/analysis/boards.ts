import fc from 'fast-check';
import { analyze } from '../../src/analysis/index.js';
import {
  applyTurn,
  BUILT_IN_BOARDS,
  decideTurn,
  defaultSetup,
  initialState,
  validateBoard,
} from '../../src/engine/index.js';

export const MILTON_BRADLEY = BUILT_IN_BOARDS.get('milton-bradley');

export function jumpsOf(pairs) {
  return Object.entries(pairs).map(([from, to]) => ({ from: Number(from), to }));
}

export function setupOf(input) {
  const board = validateBoard(input);
  if (!board.ok) throw new Error(board.faults[0].detail);
  return defaultSetup(board.value);
}

export function analysisOf(input, players?) {
  const analysis = analyze(setupOf(input), players);
  if ('refused' in analysis) throw new Error(analysis.detail);
  return analysis;
}

export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The next turn of a game, played by the engine. */
export function nextTurn(setup, state, draw) {
  const seat = state.currentSeat;
  const action = state.pieces[seat].skipTurns
    ? { kind: 'skip', seat, playedBy: 'server' }
    : { kind: 'roll', seat, playedBy: 'bot' };
  return decideTurn(setup, state, action, { draw });
}

/** Every state of a game from `state` to its end. */
export function playOut(setup, draw, state = initialState(setup.rules, 1)) {
  const states = [state];
  while (!state.endReason) {
    state = applyTurn(setup.rules, state, nextTurn(setup, state, draw));
    states.push(state);
  }
  return states;
}

const cell = fc.integer({ min: 2, max: 19 });
const push = fc.oneof(
  fc.record({ move: fc.constantFrom(-5, -2, 3, 30) }),
  fc.record({ skipTurns: fc.integer({ min: 1, max: 3 }) }),
);

/** Valid boards of 20 cells with every kind of house rule but capture. */
export const houseRules = fc
  .record({
    size: fc.constant(20),
    chains: fc.constantFrom('follow', 'once'),
    jumps: fc.array(
      fc
        .tuple(cell, cell, fc.constantFrom(null, null, 2))
        .map(([from, to, skipTurns]) => ({ from, to, skipTurns: to < from ? skipTurns : null })),
      { maxLength: 4 },
    ),
    specials: fc.array(
      fc
        .tuple(cell, fc.oneof(push, fc.constant({ card: true })))
        .map(([at, does]) => ({ cell: at, ...does })),
      { maxLength: 3 },
    ),
    deck: fc.array(
      fc.tuple(push, push).map(([one, other]) => ({ text: 'A card', ...one, ...other })),
      { minLength: 1, maxLength: 3 },
    ),
    dice: fc.record({
      count: fc.constantFrom(1, 2),
      faces: fc.constant(4),
      weights: fc.constantFrom(null, [3, 1, 0, 2]),
      combine: fc.constantFrom('sum', 'max', 'min'),
    }),
    rules: fc.record({
      startCell: fc.constantFrom(0, 1),
      winningCell: fc.constantFrom(20, 16),
      overshoot: fc.constantFrom('stay', 'bounce', 'win'),
      entryRolls: fc.constantFrom([], [2, 4]),
      bonusRolls: fc.constantFrom([], [4], [1, 4]),
      bonusOnDoubles: fc.boolean(),
      bonusLimit: fc.constantFrom(2, 3),
      onBonusLimit: fc.constantFrom('end-turn', 'forfeit-turn', 'restart'),
    }),
  })
  .filter((input) => validateBoard(input).ok);
