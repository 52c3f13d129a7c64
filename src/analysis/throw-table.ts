import { landings, step, throwOutcomes, type Setup, type ThrowOutcome } from '../engine/index.js';
import type { Budget } from './budget.js';
import { Tally, type Spread } from './tally.js';

/** Where a move leaves a piece. */
export interface Stop {
  readonly cell: number;
  readonly skipTurns: number;
}

/** What one throw does from each cell below the goal, as the engine's movement rule has it. */
export interface ThrowTable {
  /** Up to the goal, stop n is cell n with nothing to skip. The stops with turns to skip follow. */
  readonly stops: readonly Stop[];
  /** By cell: the stops of the throws that earn no bonus, and of those that do. */
  readonly plain: readonly Spread[];
  readonly bonus: readonly Spread[];
  readonly bonusChance: number;
  /** The dice of a throw that can lead from a cell to a stop. */
  readonly example: (cell: number, stop: number, bonus: boolean) => readonly number[];
}

/** Steps for each chance that is kept. Far more than its time, because this also bounds memory. */
export const STEPS_TO_KEEP = 400;
/** Steps for making one `Spread`, whatever its length. */
export const STEPS_FOR_SPREAD = 700;
const STEPS_FOR_ENGINE_CALL = 40;

export function throwTable(setup: Setup, budget: Budget): ThrowTable {
  const { rules, dice } = setup;
  const goal = rules.winningCell;
  const outcomes = throwOutcomes(dice, rules);
  const { stops, afterLanding } = stopsOf(setup);

  const stopsAfter = (cell: number, { roll }: ThrowOutcome): readonly number[] => {
    const { landedCell } = step(rules, cell, roll);
    return landedCell === null ? [cell] : afterLanding[landedCell];
  };

  const ways = afterLanding.reduce((sum, { length }) => sum + length, 0);
  budget.spend((dice.count - 1) * dice.faces * outcomes.length * STEPS_FOR_ENGINE_CALL);
  budget.spend(goal * outcomes.length * STEPS_FOR_ENGINE_CALL + ways * (STEPS_TO_KEEP + 3 * outcomes.length));

  const tally = new Tally(stops.length);
  const spreadsOf = (some: readonly ThrowOutcome[]): Spread[] =>
    Array.from({ length: goal }, (_, cell) => {
      for (const outcome of some) {
        const reached = stopsAfter(cell, outcome);
        for (const stop of reached) tally.add(stop, outcome.chance / reached.length);
      }
      const spread = tally.take();
      budget.spend(STEPS_FOR_SPREAD + spread.targets.length * STEPS_TO_KEEP);
      return spread;
    });

  const earning = outcomes.filter(({ bonus }) => bonus);
  return {
    stops,
    plain: spreadsOf(outcomes.filter(({ bonus }) => !bonus)),
    bonus: spreadsOf(earning),
    bonusChance: earning.reduce((sum, { chance }) => sum + chance, 0),
    example: (cell, stop, bonus) =>
      outcomes.filter((outcome) => outcome.bonus === bonus && stopsAfter(cell, outcome).includes(stop))[0]
        .example,
  };
}

/** Numbers the stops, and lists the equally likely ones that follow a landing on each cell. */
function stopsOf(setup: Setup): { stops: Stop[]; afterLanding: number[][] } {
  const cells = Array.from({ length: setup.rules.winningCell + 1 }, (_, cell) => cell);
  const stops = cells.map((cell): Stop => ({ cell, skipTurns: 0 }));
  const held = new Map<number, number>();

  const afterLanding = cells.map((landedCell) =>
    landings(setup, landedCell).map(({ toCell: cell, skipTurns }) => {
      if (skipTurns === 0) return cell;
      const key = skipTurns * cells.length + cell;
      const stop = held.get(key) ?? stops.push({ cell, skipTurns }) - 1;
      held.set(key, stop);
      return stop;
    }),
  );
  return { stops, afterLanding };
}
