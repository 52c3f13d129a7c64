import { winChances } from '../../src/analysis/index.js';
import { seededRandom } from '../../src/analysis/random.js';
import { BUILT_IN_BOARDS, canStillWin, initialState, roundOf, winnerOf } from '../../src/engine/index.js';
import { playInAnyOrder } from '../support/rounds.js';
import { analysisOf, setupOf, sum } from './boards.js';

const BOARD = {
  size: 16,
  jumps: [
    { from: 3, to: 9 },
    { from: 14, to: 6, skipTurns: 1 },
  ],
  specials: [{ cell: 11, skipTurns: 2 }],
};
const GAMES = 1000;

function simulate(setup, start, seed, games = GAMES) {
  const random = seededRandom(seed);
  const chance = { pickSeat: (owing) => owing[random(owing.length)], drawOf: () => random };
  return Array.from({ length: games }, () => playInAnyOrder(setup, start, chance));
}

function stateOf({ rules }, pieces) {
  const start = initialState(rules, pieces.length);
  return { ...start, pieces: pieces.map((piece) => ({ ...start.pieces[0], ...piece })) };
}

const arrived = (cell, turns) => ({ cell, turns, status: 'finished' });

// On four cells, every throw wins with chance 1/6.
test.each([
  ['a round begins as rotation does', [{}, {}], [6 / 11, 5 / 11]],
  ['turns that were had in vain are lost', [{ turns: 2 }, {}], [25 / 66, 41 / 66]],
  ['an earlier seat has as many turns to catch an arrival', [{}, arrived(4, 2)], [11 / 36, 25 / 36]],
  ['a later seat has one fewer', [arrived(4, 2), {}], [5 / 6, 1 / 6]],
  ['a turn to skip uses one up', [{ skipTurns: 1 }, arrived(4, 2)], [1 / 6, 5 / 6]],
  ['a beaten arrival has no chance', [arrived(4, 3), {}, arrived(4, 1)], [0, 1 / 6, 5 / 6]],
])('%s', (_name, pieces, chances) => {
  const setup = setupOf({ size: 4, rules: { turnsPerRound: 3 } });
  expect(winChances(setup, [stateOf(setup, pieces)]).byState).toEqual([
    chances.map((chance) => expect.closeTo(chance, 10)),
  ]);
});

test.each([
  [
    'seats have had different numbers of turns',
    [
      { cell: 15, turns: 8 },
      { cell: 11, turns: 5, skipTurns: 2 },
      { cell: 2, turns: 4 },
    ],
  ],
  ['an arrival can still be caught', [{ cell: 9, turns: 4 }, arrived(16, 8), { cell: 13, turns: 5 }]],
])('the odds match simulated games from the middle of a round in which %s', (name, pieces) => {
  const setup = setupOf({ ...BOARD, rules: { turnsPerRound: 4, bonusRolls: [6] } });
  const state = stateOf(setup, pieces);
  const winners = simulate(setup, state, name).map((states) => winnerOf(states.at(-1)));
  for (const [seat, chance] of winChances(setup, [state]).byState[0].entries()) {
    const share = winners.filter((winner) => winner === seat).length / GAMES;
    expect(Math.abs(share - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / GAMES));
  }
});

test('through whole games the chances add up to 1, and a seat that cannot win has none', () => {
  const setup = setupOf({ ...BOARD, rules: { turnsPerRound: 5, playUntil: 'all' } });
  const states = simulate(setup, 4, 'whole games', 10).flat();
  for (const [index, chances] of winChances(setup, states).byState.entries()) {
    expect(sum(chances)).toBeCloseTo(1, 10);
    expect(sum(chances.filter((_, seat) => !canStillWin(setup.rules, states[index], seat)))).toBe(0);
  }
});

test.each(['first', 'all'])(
  'the mean number of rounds matches simulated games under playUntil %s',
  (playUntil) => {
    const input = { ...BOARD, rules: { turnsPerRound: 3, playUntil } };
    const setup = setupOf(input);
    const rounds = simulate(setup, 3, playUntil).map((states) => roundOf(setup.rules, states.at(-1)));
    const mean = sum(rounds) / GAMES;
    const standardError = Math.sqrt(sum(rounds.map((count) => (count - mean) ** 2))) / GAMES;
    expect(Math.abs(analysisOf(input, 3).table.meanRounds[2] - mean)).toBeLessThan(4 * standardError);
  },
);

test('four players with three turns a round finish the standard board in about 8.3 rounds', () => {
  const { meanRounds } = analysisOf(BUILT_IN_BOARDS.get('standard'), 4).table;
  expect(meanRounds).toHaveLength(20);
  expect(meanRounds[2]).toBeCloseTo(8.3, 1);
});
