import fc from 'fast-check';
import { winChances } from '../../src/analysis/index.js';
import { seededRandom } from '../../src/analysis/random.js';
import { initialState, validateBoard, winnerOf } from '../../src/engine/index.js';
import { runs } from '../support/runs.js';
import { analysisOf, houseRules, playOut, setupOf, sum } from './boards.js';

const GAMES = 1500;
/** In standard errors. The seeds are fixed, so a pass is a pass every time. */
const LEEWAY = 4.5;

const playable = houseRules.filter((input) => analysisOf(input).meanTurns < 40);

function expectMean(samples, expected) {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1);
  const error = Math.sqrt(variance / samples.length) + 1 / samples.length;
  expect(Math.abs(mean - expected)).toBeLessThanOrEqual(LEEWAY * error);
}

describe('under random house rules', () => {
  test('the figures agree with each other', () => {
    const property = fc.property(playable, (input) => {
      const { distribution, tail, meanTurns, variance, cellVisits, table } = analysisOf(input, 3);
      const expectation = (of) => sum(distribution.map((chance, index) => chance * of(index + 1)));
      expect(sum(distribution) + tail).toBeCloseTo(1, 11);
      expect(expectation((turns) => turns)).toBeCloseTo(meanTurns, 7);
      expect(expectation((turns) => (turns - meanTurns) ** 2)).toBeCloseTo(variance, 4);
      expect(sum(cellVisits)).toBeCloseTo(meanTurns, 9);

      const setup = setupOf(input);
      const [chances] = winChances(setup, [initialState(setup.rules, 3)]).byState;
      expect(chances).toEqual(table.winChanceBySeat.map((chance) => expect.closeTo(chance, 10)));
    });
    fc.assert(property, { seed: 1, numRuns: runs(150) });
  });

  test('the shortest route wins when it is played as scripted dice', () => {
    const withOneCard = houseRules.map((input) => ({ ...input, deck: input.deck.slice(0, 1) }));
    const property = fc.property(withOneCard, (input) => {
      fc.pre(validateBoard(input).ok);
      const { shortestRoute, fewestThrows } = analysisOf(input);
      const setup = setupOf({
        ...input,
        dice: { ...input.dice, source: 'scripted', script: shortestRoute.flat() },
      });
      expect(playOut(setup, () => 0).at(-1)).toMatchObject({ endReason: 'finish', throws: fewestThrows });
    });
    fc.assert(property, { seed: 2, numRuns: runs(200) });
  });

  test('games played by the engine agree with the analysis', () => {
    const property = fc.property(playable, (input) => {
      const analysis = analysisOf(input);
      const setup = setupOf(input);
      const draw = seededRandom('alone');
      const games = Array.from({ length: GAMES }, () => playOut(setup, draw).slice(1));

      const expectOfGames = (measure, expected) => expectMean(games.map(measure), expected);
      expectOfGames(({ length }) => length, analysis.meanTurns);
      expectOfGames(
        ({ length }) => Number(length <= analysis.medianTurns),
        sum(analysis.distribution.slice(0, analysis.medianTurns)),
      );
      for (const cell of [0, 1, 7, 12]) {
        const turnsOn = (states) => states.filter(({ pieces }) => pieces[0].cell === cell).length;
        expectOfGames(turnsOn, analysis.cellVisits[cell]);
      }
      const fewest = Math.min(...games.map((states) => states.at(-1).throws));
      expect(fewest).toBeGreaterThanOrEqual(analysis.fewestThrows);
    });
    fc.assert(property, { seed: 3, numRuns: runs(40), endOnFailure: true });
  });

  test('games played on from a live position agree with its odds', () => {
    const property = fc.property(playable, (input) => {
      const setup = setupOf(input);
      const draw = seededRandom('table');
      const states = playOut(setup, draw, initialState(setup.rules, 3));
      const isHeld = ({ pieces }) => pieces.some(({ skipTurns }) => skipTurns > 0);
      const state = states.find(isHeld) ?? states[Math.floor(states.length / 2)];

      const winners = Array.from({ length: GAMES }, () => winnerOf(playOut(setup, draw, state).at(-1)));
      const [chances] = winChances(setup, [state]).byState;
      for (const [seat, chance] of chances.entries()) {
        const wins = winners.map((winner) => Number(winner === seat));
        expectMean(wins, chance);
      }
    });
    fc.assert(property, { seed: 4, numRuns: runs(20), endOnFailure: true });
  });
});
