import { DEFAULT_DICE, defaultRules, diceCaveats, throwOutcomes } from '../../src/engine/index.js';

const outcomes = (dice, rules = {}) =>
  throwOutcomes({ ...DEFAULT_DICE, ...dice }, { ...defaultRules(100), ...rules });
const in36ths = (list) => list.map(({ roll, bonus, chance }) => [roll, bonus, Math.round(chance * 36)]);

describe('the outcomes of a throw', () => {
  test.each([
    ['sum', [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]],
    ['max', [1, 3, 5, 7, 9, 11]],
    ['min', [11, 9, 7, 5, 3, 1]],
  ])('two dice by %s', (combine, ways) => {
    expect(in36ths(outcomes({ count: 2, combine })).map(([, , count]) => count)).toEqual(ways);
  });

  test('doubles are told apart from other throws of the same roll', () => {
    const fours = outcomes({ count: 2 }, { bonusOnDoubles: true }).filter(({ roll }) => roll === 4);
    expect(in36ths(fours).sort()).toEqual([
      [4, false, 2],
      [4, true, 1],
    ]);
  });

  test('a face of weight 0 never comes up', () => {
    expect(in36ths(outcomes({ faces: 3, weights: [1, 0, 3] }))).toEqual([
      [1, false, 9],
      [3, false, 27],
    ]);
  });
});

test.each([
  [{}, []],
  [{ weights: [2, 2, 2, 2, 2, 2] }, []],
  [{ weights: [1, 1, 1, 1, 1, 2] }, ['loaded']],
  [{ source: 'manual' }, ['manual']],
])('dice %j come with the caveats %j', (dice, caveats) => {
  expect(diceCaveats({ ...DEFAULT_DICE, ...dice })).toEqual(caveats);
});
