import { analyze } from '../../src/analysis/index.js';
import { analysisOf, jumpsOf, MILTON_BRADLEY, setupOf, sum } from './boards.js';

describe('published figures', () => {
  test('Althoen, King and Schilling (1993), "How long is a game of Snakes and Ladders?"', () => {
    const analysis = analysisOf(MILTON_BRADLEY);
    expect(analysis.meanTurns).toBeCloseTo(39.225122308, 8);
    expect(analysis.variance).toBeCloseTo(636.298461345, 8);
    expect(analysis.table.meanTotalTurns).toBeCloseTo(52.154002, 6);
    expect(analysis.table.winChanceBySeat[0]).toBeCloseTo(0.5079115939, 9);
    expect(analysis).toMatchObject({
      fewestThrows: 7,
      modeTurns: 22,
      medianTurns: 32,
      quantiles: { '0.025': 11, '0.25': 22, '0.5': 32, '0.75': 50, '0.9': 72, '0.975': 106 },
      notes: [],
    });
  });

  test('Wikipedia: two players, the chute from 48, and no exact finish', () => {
    const jumps = MILTON_BRADLEY.jumps.map((jump) => (jump.from === 47 ? { ...jump, from: 48 } : jump));
    const { table } = analysisOf({ edges: 'open', jumps, rules: { overshoot: 'win' } });
    expect(table.meanTotalTurns).toBeCloseTo(47.76056, 6);
    expect(table.winChanceBySeat[0]).toBeCloseTo(0.508654198, 8);
  });

  test('Cheteyan, Hengeveld and Jones (2011): the best spinner has 15 faces', () => {
    const meanWith = (faces) => analysisOf({ ...MILTON_BRADLEY, dice: { faces } }).meanTurns;
    expect(meanWith(15)).toBeCloseTo(25.805895, 6);
    expect(Math.min(meanWith(14), meanWith(16))).toBeGreaterThan(meanWith(15));
  });

  test.each([
    ['HackerRank', 100, { 12: 98, 32: 62, 42: 68, 49: 47, 67: 17, 75: 19, 79: 27, 93: 37, 95: 13, 97: 25 }],
    ['GeeksforGeeks', 30, { 3: 22, 5: 8, 11: 26, 17: 4, 19: 7, 20: 29, 21: 9, 27: 1 }],
  ])('the exercise of %s takes three throws', (_, size, pairs) => {
    expect(analysisOf({ size, jumps: jumpsOf(pairs), rules: { startCell: 1 } }).fewestThrows).toBe(3);
  });
});

describe('figures known in closed form', () => {
  const oneAtATime = { faces: 2, weights: [1, 0] };

  test('on four cells exactly one face wins from anywhere, so the length is geometric', () => {
    const analysis = analysisOf({ size: 4 });
    expect(analysis.meanTurns).toBeCloseTo(6, 12);
    expect(analysis.variance).toBeCloseTo(30, 12);
    expect(analysis.distribution[9]).toBeCloseTo((5 / 6) ** 9 / 6, 14);
    expect(analysis.distribution).toHaveLength(Math.ceil(Math.log(1e-12) / Math.log(5 / 6)));
    expect(analysis.tail / (5 / 6) ** analysis.distribution.length).toBeCloseTo(1, 10);
    expect(analysis.table.winChanceBySeat[0]).toBeCloseTo(6 / 11, 12);
    expect(analysis.table.meanTotalTurns).toBeCloseTo(6, 10);
  });

  test('a share that is reached exactly counts as reached', () => {
    expect(analysisOf({ size: 4, dice: { faces: 4 } }).quantiles['0.25']).toBe(1);
  });

  test('skipped turns count as turns, and end on the cell that holds the piece', () => {
    const board = { size: 5, specials: [{ cell: 2, skipTurns: 3 }], rules: { winningCell: 4 } };
    expect(analysisOf({ ...board, dice: oneAtATime }, 3)).toMatchObject({
      fewestThrows: 4,
      meanTurns: 7,
      variance: 0,
      distribution: [0, 0, 0, 0, 0, 0, 1],
      tail: 0,
      cellVisits: [0, 1, 4, 1, 1, 0],
      table: { players: 3, meanTotalTurns: 19, winChanceBySeat: [1, 0, 0] },
    });
  });

  test('a table of one is the piece alone', () => {
    const { table, meanTurns, quantiles } = analysisOf(MILTON_BRADLEY, 1);
    expect(table).toMatchObject({ meanTotalTurns: meanTurns, quantiles });
  });

  test('the shortest route does not end a turn with a throw that forfeits it', () => {
    const withLimit = (onBonusLimit) =>
      analysisOf({ size: 18, rules: { bonusRolls: [6], onBonusLimit } }).fewestThrows;
    expect(['end-turn', 'forfeit-turn', 'restart'].map(withLimit)).toEqual([3, 4, 4]);
  });
});

describe('figures that cannot be given', () => {
  /** Only a run of 1s, each of chance 1 / (odds + 1), gets from the start to the goal. */
  const needingOnes = (ones, odds) => ({
    size: 2 * ones + 1,
    jumps: Array.from({ length: ones }, (_, index) => [
      { from: 2 * index + 2, to: 2 * index + 3 },
      { from: 2 * index + 3, to: 1 },
    ])
      .flat()
      .slice(0, -1),
    chains: 'once',
    rules: { startCell: 1, overshoot: 'stay' },
    dice: { faces: 2, weights: [1, odds] },
  });

  test('a mean just under the limit keeps its digits', () => {
    const analysis = analysisOf(needingOnes(8, 9));
    // A 2 at the last step wins as well, so this is the wait for seven 1s in a row, and one turn more.
    expect(analysis.meanTurns / ((10 ** 8 - 10) / 9 + 1)).toBeCloseTo(1, 12);
    expect(analysis.distribution).toHaveLength(10_000);
    expect(sum(analysis.distribution) + analysis.tail).toBeCloseTo(1, 10);
    expect(analysis).toMatchObject({ medianTurns: null, table: null });
    expect(analysis.notes).toEqual(
      expect.arrayContaining([
        expect.stringContaining('cut short'),
        expect.stringContaining('table is null'),
      ]),
    );
  });

  test.each([
    [12, 9],
    [75, 5],
    [200, 1_000_000],
  ])('a board that needs %d rare throws in a row has a route, but no mean', (ones, odds) => {
    const analysis = analysisOf(needingOnes(ones, odds));
    expect(analysis).toMatchObject({ fewestThrows: ones, meanTurns: null, variance: null, cellVisits: null });
    expect(analysis.tail).toBeCloseTo(1, 5);
    expect(analysis.notes[0]).toContain('meanTurns');
  });

  test('a trap that hardly any game falls into still counts in the mean', () => {
    // Three 1s in a row (10⁻¹⁸) lead to 9, from where it takes five more in a row (10³⁰ turns).
    const pairs = { 2: 3, 3: 30, 4: 5, 5: 30, 6: 9, 7: 30 };
    for (let cell = 10; cell < 20; cell += 2) Object.assign(pairs, { [cell]: cell + 1, [cell + 1]: 9 });
    const dice = { faces: 2, weights: [1, 1_000_000] };
    const rules = { startCell: 1 };
    const analysis = analysisOf({ size: 30, jumps: jumpsOf(pairs), chains: 'once', rules, dice });
    expect(analysis.tail).toBeLessThan(1e-12);
    expect(analysis).toMatchObject({ medianTurns: 1, meanTurns: null, table: null });
  });

  test('under capture there is no table', () => {
    const analysis = analysisOf({ ...MILTON_BRADLEY, rules: { capture: true } });
    expect(analysis.table).toBeNull();
    expect(analysis.meanTurns).toBeCloseTo(39.225122, 6);
    expect(analysis.notes).toEqual([expect.stringContaining('capture')]);
  });

  test('scripted dice are taken as fair, with a note', () => {
    const analysis = analysisOf({ ...MILTON_BRADLEY, dice: { source: 'scripted', script: [1] } });
    expect(analysis.meanTurns).toBeCloseTo(39.225122, 6);
    expect(analysis.notes).toEqual([expect.stringContaining('scripted')]);
  });

  test('the widest dice with the longest bonus runs are too complex', () => {
    const rules = { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 };
    const setup = setupOf({ size: 1024, dice: { count: 6, faces: 100 }, rules });
    expect(analyze(setup)).toEqual({
      refused: 'too-complex',
      reason: 'too-many-steps',
      params: { steps: expect.any(Number) },
      detail: expect.stringContaining('steps'),
    });
  });

  test('the largest board with the longest runs of sixes is not', () => {
    const rules = { bonusRolls: [6], bonusLimit: 100, onBonusLimit: 'forfeit-turn' };
    const { meanTurns, cellVisits } = analysisOf({ size: 1024, rules });
    expect(sum(cellVisits)).toBeCloseTo(meanTurns, 8);
  });

  test.each([0, 17, 1.5])('a table of %d is an error', (players) => {
    expect(() => analyze(setupOf({}), players)).toThrow('1 to 16 players');
  });
});
