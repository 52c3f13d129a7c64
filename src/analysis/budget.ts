import { explained, type Explained } from '../words/index.js';
import { ANALYSIS_LIMITS } from './limits.js';

export interface TooComplex extends Explained {
  readonly refused: 'too-complex';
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
    return { refused: 'too-complex', ...explained('too-many-steps', { steps: ANALYSIS_LIMITS.steps }) };
  }
}
