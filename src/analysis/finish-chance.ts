import type { Setup } from '../engine/index.js';
import { withinBudget } from './budget.js';
import { turnChain } from './chain.js';
import { distributionOf } from './distribution.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { throwTable } from './throw-table.js';

/** The chance that a piece alone finishes in so many turns or fewer. Null where that is too much to work out. */
export function finishChance(setup: Setup, turns: number): number | null {
  if (turns > ANALYSIS_LIMITS.turns) return null;
  const { rules } = setup;
  const chance = withinBudget((budget) => {
    const chain = turnChain(rules, throwTable(setup, budget), [rules.startCell], budget);
    budget.foresee(chain.stepsForTurn * turns);
    return distributionOf(chain, rules.startCell, budget, turns).finishes.reduce(
      (sum, each) => sum + each,
      0,
    );
  });
  return typeof chance === 'number' ? chance : null;
}
