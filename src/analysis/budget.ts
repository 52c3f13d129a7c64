import { ANALYSIS_LIMITS } from './limits.js';

export interface TooComplex {
  readonly refused: 'too-complex';
  readonly detail: string;
}

class OverBudget extends Error {}

/** Counts work, not time, so that a question gets the same answer on every machine. */
export class Budget {
  spent = 0;

  spend(steps: number): void {
    this.foresee(steps);
    this.spent += steps;
  }

  /** Gives up now if work that lies ahead will not fit, which is what makes a refusal quick. */
  foresee(steps: number): void {
    if (!this.allows(steps)) throw new OverBudget();
  }

  allows(steps: number): boolean {
    return this.spent + steps <= ANALYSIS_LIMITS.steps;
  }
}

export function withinBudget<T>(work: (budget: Budget) => T): T | TooComplex {
  try {
    return work(new Budget());
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    return {
      refused: 'too-complex',
      detail: `This would take more than ${ANALYSIS_LIMITS.steps.toLocaleString('en')} steps of work. Use fewer cells, dice, faces or cards, or a lower bonusLimit.`,
    };
  }
}
