import fc from 'fast-check';
import {
  decideTurn,
  DEFAULT_DICE,
  defaultRules,
  initialState,
  validateBoard,
} from '../../src/engine/index.js';
import { anyBoard } from '../support/arbitraries.js';

/** Every cell on which a turn from `cell` can end, found by playing it with every sequence of draws. */
function turnEnds(setup, cell) {
  const start = initialState(setup.rules, 1);
  const state = { ...start, pieces: [{ ...start.pieces[0], cell }] };
  const ends = new Set();
  const untried = [[]];
  for (const draws of untried) {
    let drawn = 0;
    const draw = (total) => {
      if (drawn === draws.length) {
        for (let other = 1; other < total; other++) untried.push([...draws, other]);
        draws.push(0);
      }
      return draws[drawn++];
    };
    ends.add(decideTurn(setup, state, { kind: 'roll', seat: 0, playedBy: 'player' }, { draw }).toCell);
  }
  return [...ends];
}

function verdictByPlaying(input) {
  const defined = (fields) => JSON.parse(JSON.stringify(fields));
  const rules = { ...defaultRules(input.size), ...defined(input.rules) };
  // Only whether a face can come up matters, so weights of 1 keep the search short.
  const dice = {
    ...DEFAULT_DICE,
    ...defined(input.dice),
    weights: input.dice.weights?.map(Math.sign) ?? null,
  };
  const setup = { board: input, rules, dice };

  const next = new Map([[rules.startCell, []]]);
  for (const cell of next.keys()) {
    if (cell === rules.winningCell) continue;
    next.set(cell, turnEnds(setup, cell));
    for (const end of next.get(cell)) if (!next.has(end)) next.set(end, []);
  }
  if (!next.has(rules.winningCell)) return 'unwinnable';

  const winning = new Set([rules.winningCell]);
  for (const won of winning) for (const [cell, ends] of next) if (ends.includes(won)) winning.add(cell);
  return winning.size === next.size ? 'ok' : 'dead-end';
}

test('a board is accepted exactly when play can always still finish it', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyBoard, (input) => {
      const verdict = validateBoard(input).faults?.[0].code ?? 'ok';
      fc.pre(verdict !== 'cycle');
      seen.add(verdict);
      expect(verdict).toBe(verdictByPlaying(input));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect([...seen].sort()).toEqual(['dead-end', 'ok', 'unwinnable']);
});
