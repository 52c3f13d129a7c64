import { bonusEnding, type Rules } from '../engine/index.js';
import type { Budget } from './budget.js';
import { Tally, type Spread } from './tally.js';
import { STEPS_FOR_SPREAD, STEPS_TO_KEEP, type Stop, type ThrowTable } from './throw-table.js';

/** One whole turn from a cell, bonus throws included. Its targets are stops. */
export interface Row extends Spread {
  readonly cell: number;
  /** The targets from this index on are too unlikely to show in a distribution, though they may in a mean. */
  readonly likely: number;
}

/** The Markov chain of one piece, turn by turn. */
export interface Chain {
  readonly goal: number;
  readonly stops: readonly Stop[];
  /** One for each cell on which a turn can begin, in rising order. */
  readonly rows: readonly Row[];
  readonly longestSkip: number;
  /** The work of taking every row's likely targets one turn further. */
  readonly stepsForTurn: number;
}

/** Moves that are less likely than this add up to under 10⁻¹⁵ over the longest distribution. */
const LIKELY = 1e-24;

/** The chain over the cells that can be reached from `starts`. */
export function turnChain(rules: Rules, table: ThrowTable, starts: Iterable<number>, budget: Budget): Chain {
  const goal = rules.winningCell;
  const { stops } = table;
  const turnFrom = turnsOf(rules, table, budget);
  const spentBefore = budget.spent;

  const rows: Row[] = [];
  const reached = new Set(starts);
  for (const cell of reached) {
    if (cell === goal) continue;
    const row = likelyFirst(cell, turnFrom(cell));
    budget.spend(row.targets.length * STEPS_TO_KEEP);
    rows.push(row);
    for (const stop of row.targets) reached.add(stops[stop].cell);
    // Estimates the cost of the remaining rows from the mean of those made so far.
    budget.foresee(((budget.spent - spentBefore) / rows.length) * (reached.size - rows.length));
  }

  return {
    goal,
    stops,
    rows: rows.sort((a, b) => a.cell - b.cell),
    longestSkip: stops.reduce((most, { skipTurns }) => Math.max(most, skipTurns), 0),
    stepsForTurn: rows.reduce((sum, { likely }) => sum + likely + 12, 10 * stops.length),
  };
}

/** Follows the engine's turn loop with chances in place of dice. */
function turnsOf(rules: Rules, table: ThrowTable, budget: Budget): (start: number) => Spread {
  const goal = rules.winningCell;
  const [thrownFrom, throwingAgain, ended] = [goal, goal, table.stops.length].map((size) => new Tally(size));

  const throwBonus = (cell: number, chance: number, isLast: boolean): void => {
    const { targets, chances } = table.bonus[cell];
    budget.spend(20 + 3 * targets.length);
    for (let index = 0; index < targets.length; index++) {
      // From the goal on, a stop is the finish or has turns to skip, and either ends the turn.
      const tally = isLast || targets[index] >= goal ? ended : throwingAgain;
      tally.add(targets[index], chance * chances[index]);
    }
  };

  const throwPlain = (cell: number, chance: number): void => {
    const { targets, chances } = table.plain[cell];
    budget.spend(20 + 3 * targets.length);
    for (let index = 0; index < targets.length; index++) ended.add(targets[index], chance * chances[index]);
  };

  return (start) => {
    throwingAgain.add(start, 1);
    for (let throwNumber = 1; ; throwNumber++) {
      budget.spend(STEPS_FOR_SPREAD);
      const { targets: cells, chances } = throwingAgain.take();
      if (cells.length === 0) break;

      const ending = bonusEnding(rules, throwNumber);
      for (let index = 0; index < cells.length; index++) {
        const chance = chances[index];
        thrownFrom.add(cells[index], chance);
        if (ending === 'forfeit-turn') ended.add(start, chance * table.bonusChance);
        else if (ending === 'restart') ended.add(rules.startCell, chance * table.bonusChance);
        else throwBonus(cells[index], chance, ending !== null);
      }
    }

    // A throw with no bonus plays alike whatever its number, so those are made once for each cell.
    const { targets: cells, chances } = thrownFrom.take();
    cells.forEach((cell, index) => throwPlain(cell, chances[index]));
    return ended.take();
  };
}

function likelyFirst(cell: number, { targets, chances }: Spread): Row {
  let likely = 0;
  for (let index = 0; index < targets.length; index++) {
    if (chances[index] < LIKELY) continue;
    [targets[likely], targets[index]] = [targets[index], targets[likely]];
    [chances[likely], chances[index]] = [chances[index], chances[likely]];
    likely++;
  }
  return { cell, targets, chances, likely };
}
