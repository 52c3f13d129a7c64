import type { Budget } from './budget.js';
import type { Chain } from './chain.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { NEGLIGIBLE } from './tally.js';

export const QUANTILES = ['0.025', '0.25', '0.5', '0.75', '0.9', '0.975'] as const;

/** The first turn by which each share of games has finished; null if that is past the last turn followed. */
export type Quantiles = Record<(typeof QUANTILES)[number], number | null>;

export interface Distribution {
  /** Entry 0 is the chance of finishing on turn 1. */
  readonly finishes: number[];
  /** Entry t is the chance of not having finished after t turns; entry 0 is 1. */
  readonly unfinished: number[];
  readonly tail: number;
}

/** Chances this close are taken as equal, so that rounding cannot decide an exact tie. */
const TIE = 1 + 1e-12;

/** Follows a lone piece turn by turn, for at most so many. */
export function distributionOf(
  chain: Chain,
  start: number,
  budget: Budget,
  turns: number = ANALYSIS_LIMITS.turns,
): Distribution {
  const { goal, stops } = chain;
  // A ring: where the piece may be when it next throws, for this turn and each that it could skip to.
  const due = Array.from({ length: chain.longestSkip + 1 }, () => new Float64Array(goal));
  const dueTotals = new Float64Array(due.length);
  const arrivals = new Float64Array(stops.length);
  const inflow = inflowOf(chain);
  due[0][start] = 1;

  const finishes: number[] = [];
  const unfinished = [1];
  let tail = 1;
  for (let turn = 0; turn < turns && tail >= ANALYSIS_LIMITS.tail; turn++) {
    budget.spend(chain.stepsForTurn + due.length);
    const now = turn % due.length;
    const next = (turn + 1) % due.length;
    playTurn(inflow, due[now], arrivals);
    due[now].fill(0);
    dueTotals[now] = 0;

    finishes.push(arrivals[goal]);
    dueTotals[next] += addInto(due[next], arrivals);
    for (let stop = goal + 1; stop < stops.length; stop++) {
      const then = (next + stops[stop].skipTurns) % due.length;
      due[then][stops[stop].cell] += arrivals[stop];
      dueTotals[then] += arrivals[stop];
    }
    // Summed from what is left, since 1 less what has finished has no correct digit near the end.
    tail = Math.min(
      dueTotals.reduce((sum, chance) => sum + chance),
      tail,
    );
    unfinished.push(tail);
  }
  return { finishes, unfinished, tail };
}

/** The chain's likely moves by the stop that they lead to. Those of stop n end before `ends[n]`. */
interface Inflow {
  readonly ends: Int32Array;
  readonly cells: Int32Array;
  readonly chances: Float64Array;
}

/** Reading each stop's sources in one run is about twice as fast as writing to each row's targets. */
function inflowOf({ stops, rows }: Chain): Inflow {
  const counts = new Int32Array(stops.length);
  for (const { targets, likely } of rows) for (const stop of targets.subarray(0, likely)) counts[stop]++;

  let total = 0;
  const ends = counts.map((count) => (total += count) - count);
  const inflow = { ends, cells: new Int32Array(total), chances: new Float64Array(total) };
  for (const { cell, targets, chances, likely } of rows) {
    for (let index = 0; index < likely; index++) {
      const at = ends[targets[index]]++;
      inflow.cells[at] = cell;
      inflow.chances[at] = chances[index];
    }
  }
  return inflow;
}

function playTurn({ ends, cells, chances }: Inflow, before: Float64Array, arrivals: Float64Array): void {
  for (let stop = 0, at = 0; stop < ends.length; stop++) {
    let chance = 0;
    for (const end = ends[stop]; at < end; at++) chance += before[cells[at]] * chances[at];
    arrivals[stop] = chance < NEGLIGIBLE ? 0 : chance;
  }
}

/** Gives the sum of what was added. */
function addInto(chances: Float64Array, more: Float64Array): number {
  let sum = 0;
  for (let cell = 0; cell < chances.length; cell++) {
    chances[cell] += more[cell];
    sum += more[cell];
  }
  return sum;
}

export function quantilesOf(unfinished: readonly number[]): Quantiles {
  const entries = QUANTILES.map((share) => {
    const turn = unfinished.findIndex((chance) => chance <= (1 - Number(share)) * TIE);
    return [share, turn < 0 ? null : turn];
  });
  return Object.fromEntries(entries) as Quantiles;
}

/** The first of the likeliest turns to finish on; null if a turn past the list's end could be likelier. */
export function modeOf({ goal, rows }: Chain, { finishes, tail }: Distribution): number | null {
  const highest = Math.max(...finishes);
  const bestFinish = Math.max(...rows.map(({ targets, chances }) => chances[targets.indexOf(goal)] ?? 0));
  if (highest === 0 || highest * TIE < tail * bestFinish) return null;
  return finishes.findIndex((chance) => chance * TIE >= highest) + 1;
}
