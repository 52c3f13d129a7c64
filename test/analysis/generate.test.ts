import fc from 'fast-check';
import { generateBoard } from '../../src/analysis/index.js';
import { lineOf } from '../../src/analysis/clutter.js';
import { validateBoard } from '../../src/engine/index.js';
import { runs } from '../support/runs.js';
import { analysisOf } from './boards.js';

function boardOf(recipe) {
  const board = generateBoard({ seed: 'a seed', ...recipe });
  if ('refused' in board) throw new Error(JSON.stringify(board));
  return board;
}

const boardsOf = (count, recipe) =>
  Array.from({ length: count }, (_, seed) => boardOf({ ...recipe, seed: String(seed) }));
const ofKind = (jumps, kind) => jumps.filter((jump) => jump.kind === kind);

describe('by difficulty', () => {
  test.each([
    ['easy', 0.3],
    ['medium', 0.5],
    [undefined, 0.5],
    ['hard', 0.7],
  ])('%s makes each jump a snake with chance %d, with no head below cell 10', (difficulty, chance) => {
    const jumps = boardsOf(200, { difficulty }).flatMap((board) => board.jumps);
    const snakes = ofKind(jumps, 'snake');
    expect(jumps).toHaveLength(2000);
    expect(Math.abs(snakes.length / jumps.length - chance)).toBeLessThan(0.035);
    expect(Math.min(...snakes.map(({ from }) => from))).toBeGreaterThanOrEqual(10);
  });

  test.each([4, 9, 10, 11, 19, 25, 399, 1024])('%d cells get a jump for every ten', (size) => {
    for (const { jumps } of boardsOf(5, { size, difficulty: 'hard' })) {
      expect(jumps).toHaveLength(Math.floor(size / 10));
      if (size > 10) expect(ofKind(jumps, 'snake').filter(({ from }) => from < 10)).toEqual([]);
    }
  });

  test.each([30, 100, 400])('on %d cells jumps span rows, and no two share a cell', (size) => {
    for (const { jumps, columns } of boardsOf(20, { size })) {
      const lines = jumps.map((jump) => lineOf(jump, columns));
      expect(lines.filter(({ from, to }) => from.row === to.row)).toEqual([]);
      expect(new Set(jumps.flatMap(({ from, to }) => [from, to])).size).toBe(2 * jumps.length);
    }
  });
});

describe('by counts', () => {
  test.each([
    [100, 0, 0],
    [100, 8, 3],
    [100, 40, 0],
    [100, 49, 49],
    [4, 1, 1],
  ])('%d cells take %d snakes and %d ladders', (size, snakes, ladders) => {
    const { jumps } = boardOf({ size, snakes, ladders });
    expect([ofKind(jumps, 'snake').length, ofKind(jumps, 'ladder').length]).toEqual([snakes, ladders]);
  });

  test('jumps placed by hand are kept, and counted', () => {
    const given = [
      { from: 97, to: 3, skipTurns: 2 },
      { from: 5, to: 50 },
    ];
    const { jumps } = boardOf({ jumps: given, snakes: 4 });
    expect(jumps).toEqual(expect.arrayContaining(given.map((jump) => expect.objectContaining(jump))));
    expect([ofKind(jumps, 'snake').length, ofKind(jumps, 'ladder').length]).toEqual([4, 1]);
  });
});

describe('by targetMeanTurns', () => {
  test.each([
    { targetMeanTurns: 8 },
    { targetMeanTurns: 25 },
    { targetMeanTurns: 500 },
    { targetMeanTurns: 20, size: 30 },
    { targetMeanTurns: 40, size: 400 },
    { targetMeanTurns: 15, rules: { winningCell: 30 }, edges: 'strict' },
    { targetMeanTurns: 25, dice: { count: 2 }, rules: { bonusOnDoubles: true } },
    { targetMeanTurns: 30, jumps: [{ from: 98, to: 2, skipTurns: 5 }] },
  ])('%j is met to within 2%%', (recipe) => {
    for (const board of boardsOf(3, recipe)) {
      expect(Math.abs(analysisOf(board).meanTurns / recipe.targetMeanTurns - 1)).toBeLessThanOrEqual(0.02);
      for (const jump of recipe.jumps ?? [])
        expect(board.jumps).toContainEqual(expect.objectContaining(jump));
    }
  });
});

test('a seed gives the same board every time, and another seed another', () => {
  for (const recipe of [{}, { snakes: 3, ladders: 9 }, { targetMeanTurns: 30 }]) {
    expect(boardOf(recipe)).toEqual(boardOf(recipe));
    expect(boardOf({ ...recipe, seed: 'a seee' }).jumps).not.toEqual(boardOf(recipe).jumps);
  }
});

test('with two dice and an exact finish, a jump clears the cell from which no roll wins', () => {
  for (const { jumps } of boardsOf(10, { dice: { count: 2 } })) expect(jumps.at(-1).from).toBe(99);
});

test('any size, edges and house rules give a board that passes validation', () => {
  const recipes = fc.record({
    seed: fc.string(),
    size: fc.integer({ min: 10, max: 200 }),
    edges: fc.constantFrom('no-start', 'open', 'strict'),
    difficulty: fc.constantFrom('easy', 'hard'),
    dice: fc.record({ faces: fc.integer({ min: 2, max: 12 }) }),
    rules: fc.record({
      overshoot: fc.constantFrom('stay', 'bounce', 'win'),
      bonusRolls: fc.constantFrom([], [2]),
      onBonusLimit: fc.constantFrom('end-turn', 'forfeit-turn', 'restart'),
    }),
  });
  const property = fc.property(recipes, (recipe) => {
    const board = boardOf(recipe);
    expect(board).toMatchObject({ size: recipe.size, edges: recipe.edges, rules: recipe.rules });
    expect(validateBoard(board)).toEqual({ ok: true, value: board });
  });
  fc.assert(property, { seed: 1, numRuns: runs(150) });
});

describe('what cannot be done is refused with the reason', () => {
  test.each([
    [{ difficulty: 'easy', snakes: 2 }, '', 'only one of'],
    [{ snakes: 60, ladders: 60 }, '', 'room for 98 jumps'],
    [{ snakes: 95 }, '', 'No sequence of turns'],
    [{ snakes: 0, jumps: [{ from: 20, to: 4 }] }, '/snakes', 'already has 1'],
    [{ snakes: 0, ladders: 0, dice: { count: 2 } }, '', 'Set overshoot'],
    [{ targetMeanTurns: 1 }, '/targetMeanTurns', 'the nearest was'],
    [{ targetMeanTurns: 1000, size: 4 }, '/targetMeanTurns', 'larger size'],
  ])('%j', (recipe, pointer, words) => {
    expect(generateBoard({ seed: 'a seed', ...recipe })).toEqual({
      refused: 'cannot-generate',
      reason: expect.any(String),
      params: expect.any(Object),
      pointer,
      detail: expect.stringContaining(words),
    });
  });

  test('a fault in what was given is told as for any board', () => {
    expect(generateBoard({ seed: '', jumps: [{ from: 5, to: 500 }] })).toMatchObject({
      refused: 'invalid-board',
      faults: [{ code: 'out-of-range', pointer: '/jumps/0/to' }],
    });
  });
});
