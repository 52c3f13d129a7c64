import { setImmediate } from 'node:timers/promises';
import { phrase } from '../../words/index.js';
import { SECOND } from '../clock.js';
import { Problem } from '../problems/problem.js';
import { isOutage } from './failures.js';

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly since: number;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

export const BATCH_SIZE = 128;
/** Once the first in the queue has waited this long, nobody more may join it. */
const LONGEST_WAIT = 2 * SECOND;

/**
 * Lets the statements that are waiting at one moment share a round trip. There is no timer: a lone
 * item leaves at once, and those that arrive while it is away leave together when it returns.
 */
export class Batcher<Item, Result> {
  private waiting: Waiting<Item, Result>[] = [];
  private busy = false;

  /** @param send gives one result for each item, in order. */
  constructor(private readonly send: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    const since = performance.now();
    if (since - (this.waiting.at(0)?.since ?? since) > LONGEST_WAIT)
      return Promise.reject(Problem.unavailable(phrase('database-behind')));
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, since, resolve, reject });
      if (!this.busy) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.busy = true;
    while (this.waiting.length > 0) {
      // Requests that are read in this turn of the event loop get to join.
      await setImmediate();
      const batch = this.waiting.splice(0, BATCH_SIZE);
      try {
        const results = await this.send(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        // In an outage, those behind would only wait out the same timeout, one batch after another.
        const behind = isOutage(error) ? this.waiting.splice(0) : [];
        for (const { reject } of [...batch, ...behind]) reject(error);
      }
    }
    this.busy = false;
  }
}
