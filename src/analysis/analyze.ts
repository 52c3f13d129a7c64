import { LIMITS, type Setup } from '../engine/index.js';
import { withinBudget, type TooComplex } from './budget.js';
import { turnChain } from './chain.js';
import { distributionOf, modeOf, quantilesOf, type Quantiles } from './distribution.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { momentsOf, turnsToFollow } from './moments.js';
import { shortestRoute } from './route.js';
import { tableOf, type TableAnalysis } from './table.js';
import { meanTasksOf } from './tasks.js';
import { throwTable } from './throw-table.js';

/** All but `table` is about one piece alone. A figure that cannot be given truly is null: see `notes`. */
export interface Analysis {
  readonly fewestThrows: number;
  /** The dice of each throw. */
  readonly shortestRoute: number[][];
  readonly meanTurns: number | null;
  readonly variance: number | null;
  readonly medianTurns: number | null;
  readonly modeTurns: number | null;
  readonly quantiles: Quantiles;
  /** Entry 0 is the chance of finishing on turn 1. */
  readonly distribution: number[];
  /** The chance of finishing after the end of `distribution`. */
  readonly tail: number;
  /** The turns expected to end on each cell, from 0 to the board's size. */
  readonly cellVisits: number[] | null;
  /** The tasks that a race's entrant can expect: turns that move the piece and leave it on a label. */
  readonly meanTasks: number | null;
  readonly table: TableAnalysis | null;
  readonly notes: string[];
}

/** Exact figures for a setup from `validateSetup` or `defaultSetup`. Dice of any source are taken as fair. */
export function analyze(setup: Setup, players = 2): Analysis | TooComplex {
  const { rules, board } = setup;
  if (!Number.isInteger(players) || players < LIMITS.seats.min || players > LIMITS.seats.max)
    throw new RangeError(`A table has ${LIMITS.seats.min} to ${LIMITS.seats.max} players, not ${players}.`);

  return withinBudget((budget) => {
    const throws = throwTable(setup, budget);
    const chain = turnChain(rules, throws, [rules.startCell], budget);
    const route = shortestRoute(rules, throws, budget);
    const measured = momentsOf(chain, rules.startCell, budget);
    budget.foresee(chain.stepsForTurn * turnsToFollow(measured, 1));
    const distribution = distributionOf(chain, rules.startCell, budget);

    const moments = measured && measured.mean <= ANALYSIS_LIMITS.meanTurns ? measured : null;
    const quantiles = quantilesOf(distribution.unfinished);
    const hasTable = moments && !rules.capture && distribution.tail < ANALYSIS_LIMITS.tail;
    const figures = {
      fewestThrows: route.length,
      shortestRoute: route,
      meanTurns: moments?.mean ?? null,
      variance: moments?.variance ?? null,
      medianTurns: quantiles['0.5'],
      modeTurns: modeOf(chain, distribution),
      quantiles,
      distribution: distribution.finishes,
      tail: distribution.tail,
      cellVisits: moments && Array.from({ length: board.size + 1 }, (_, cell) => moments.visits[cell] ?? 0),
      meanTasks: moments && meanTasksOf(setup, moments),
      table: hasTable ? tableOf(rules, distribution, moments.mean, players) : null,
    };
    return { ...figures, notes: [...notesOn(figures, setup)] };
  });
}

function* notesOn(figures: Omit<Analysis, 'notes'>, { rules, dice }: Setup): Generator<string> {
  const turns = ANALYSIS_LIMITS.turns.toLocaleString('en');
  const cutShort = figures.tail >= ANALYSIS_LIMITS.tail;

  if (figures.meanTurns === null) {
    yield `meanTurns, variance and cellVisits are null: from the start, or from a cell that a piece can get to, the mean is over ${ANALYSIS_LIMITS.meanTurns.toLocaleString('en')} turns.`;
  }
  if (cutShort) yield `The distribution is cut short at ${turns} turns; tail is the chance of a longer game.`;
  if (Object.values(figures.quantiles).includes(null))
    yield `A quantile that is null is not reached in ${turns} turns.`;
  if (figures.modeTurns === null)
    yield 'modeTurns is null: the likeliest turn may lie past the distribution.';

  if (rules.capture) {
    yield 'table is null: under capture the pieces affect each other. The other figures are for a piece alone.';
  } else if (!figures.table) yield 'table is null: it depends on games that outlast the distribution.';
  if (dice.source !== 'fair') yield `The ${dice.source} dice are analysed as if they were thrown at random.`;
}
