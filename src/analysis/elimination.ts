import type { Budget } from './budget.js';
import type { Chain } from './chain.js';
import { NEGLIGIBLE } from './tally.js';

/** Solves the chain's linear equations. Every vector is indexed by cell. */
export interface Solver {
  /** From each cell: the expected sum, until the finish, of what is paid on each cell thrown from. */
  readonly totals: (payments: Float64Array) => Float64Array;
  /** From one cell: how many turns are expected to begin with a throw from each cell. */
  readonly departures: (start: number) => Float64Array;
}

/** A cell as it was when it was taken out of the chain, with only lower cells left. */
interface Removed {
  readonly cell: number;
  /** The chance of getting away from it, to a lower cell or to the goal. */
  readonly escape: number;
  /** The cells that a piece can go to from here, and those that it can come from. */
  readonly onward: Links;
  readonly inward: Links;
}

interface Links {
  readonly cells: number[];
  readonly chances: number[];
}

/**
 * Takes cells out of the chain from the top down, as Grassmann, Taksar and Heyman do: the chance of
 * leaving a cell is a sum of its ways out, never 1 less the chance of staying. With no subtraction
 * there is no cancellation, which on a nearly unwinnable board would leave no correct digit.
 */
export function solverOf(chain: Chain, budget: Budget): Solver {
  const falling = eliminate(chain, budget);
  const rising = falling.toReversed();

  return {
    totals(payments) {
      const totals = payments.slice();
      for (const { cell, escape, inward } of falling) spread(totals, inward, (totals[cell] /= escape));
      for (const { cell, onward } of rising) totals[cell] += gather(totals, onward);
      return totals;
    },
    departures(start) {
      const counts = new Float64Array(chain.goal + 1);
      counts[start] = 1;
      for (const { cell, onward } of falling) spread(counts, onward, counts[cell]);
      for (const { cell, escape, inward } of rising)
        counts[cell] = (counts[cell] + gather(counts, inward)) / escape;
      return counts;
    },
  };
}

function eliminate({ goal, stops, rows }: Chain, budget: Budget): Removed[] {
  const width = goal + 1;
  budget.spend(3 * width * width);
  const matrix = new Float64Array(width * width);
  for (const { cell, targets, chances } of rows) {
    for (let index = 0; index < targets.length; index++)
      matrix[cell * width + stops[targets[index]].cell] += chances[index];
  }

  return rows.toReversed().map(({ cell }) => {
    const row = cell * width;
    let escape = matrix[row + goal];
    for (let lower = 0; lower < cell; lower++) escape += matrix[row + lower];

    const onward: Links = { cells: [], chances: [] };
    const inward: Links = { cells: [], chances: [] };
    for (let lower = 0; lower < cell; lower++) {
      if (matrix[row + lower] > 0) link(onward, lower, matrix[row + lower] / escape);
      link(inward, lower, matrix[lower * width + cell]);
    }
    link(onward, goal, matrix[row + goal] / escape);

    budget.spend((inward.cells.length + 20) * (onward.cells.length + 20) * 1.5);
    inward.cells.forEach((from, index) => spread(matrix, onward, inward.chances[index], from * width));
    return { cell, escape, onward, inward };
  });
}

function link({ cells, chances }: Links, cell: number, chance: number): void {
  if (!(chance >= NEGLIGIBLE)) return;
  cells.push(cell);
  chances.push(chance);
}

function spread(vector: Float64Array, { cells, chances }: Links, amount: number, offset = 0): void {
  for (let index = 0; index < cells.length; index++) vector[offset + cells[index]] += amount * chances[index];
}

function gather(vector: Float64Array, { cells, chances }: Links): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum += vector[cells[index]] * chances[index];
  return sum;
}
