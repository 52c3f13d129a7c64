import type { Budget } from './budget.js';
import type { Chain } from './chain.js';
import { solverOf } from './elimination.js';
import { ANALYSIS_LIMITS } from './limits.js';

/** The length of a lone piece's game, in turns. */
export interface Moments {
  readonly mean: number;
  readonly variance: number;
  /** By cell, up to the goal: the turns expected to end there. They add up to the mean. */
  readonly visits: Float64Array;
  /** The same with no skipped turns, and the turns expected to be rolled from each cell. */
  readonly endings: Float64Array;
  readonly departures: Float64Array;
}

/** With a longer mean from any one cell, rounding could show in the variance. */
const LONGEST_FROM_ANY_CELL = 1e20;

/** Null if a piece can get to a cell from which the game is too long to measure, or endless. */
export function momentsOf(chain: Chain, start: number, budget: Budget): Moments | null {
  const { goal, stops, rows } = chain;
  const solver = solverOf(chain, budget);

  const turnsTaken = new Float64Array(goal + 1);
  for (const { cell, targets, chances } of rows) {
    turnsTaken[cell] = targets.reduce((sum, stop, index) => sum + chances[index] * stops[stop].skipTurns, 1);
  }
  const means = solver.totals(turnsTaken);
  if (!means.every((mean) => mean <= LONGEST_FROM_ANY_CELL)) return null;

  // Each turn changes the expected length by a surprise of mean 0, and their squares add up to the variance.
  const departures = solver.departures(start);
  const visits = new Float64Array(goal + 1);
  const endings = new Float64Array(goal + 1);
  let variance = 0;
  for (const { cell: from, targets, chances } of rows) {
    for (let index = 0; index < targets.length; index++) {
      const { cell, skipTurns } = stops[targets[index]];
      const times = departures[from] * chances[index];
      visits[cell] += times * (1 + skipTurns);
      endings[cell] += times;
      variance += times * (means[cell] - means[from] + 1 + skipTurns) ** 2;
    }
  }
  return { mean: means[start], variance, visits, endings, departures };
}

/** About how many turns it takes until the chance that none of `pieces` has finished is negligible. */
export function turnsToFollow(moments: Moments | null, pieces: number): number {
  if (!moments) return ANALYSIS_LIMITS.turns;
  // A long tail is geometric: it falls by a factor of e with each standard deviation.
  const deviations = -Math.log(ANALYSIS_LIMITS.tail) / pieces;
  return Math.min(moments.mean + deviations * Math.sqrt(moments.variance), ANALYSIS_LIMITS.turns);
}
