import { setTimeout } from 'node:timers/promises';
import type { Log } from './log.js';

/** Does one round of background work. True means that more is waiting, so the next round starts at once. */
type Round = () => Promise<boolean | void>;

/** Repeats background work until stopped. Rounds never overlap, and a failed one is only logged. */
export class Poller {
  private readonly stopping = new AbortController();
  private readonly running: Promise<void>;

  constructor(
    private readonly name: string,
    private readonly everyMs: number,
    private readonly log: Log,
    round: Round,
  ) {
    this.running = this.repeat(round);
  }

  /** Waits for the round in hand. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async repeat(round: Round): Promise<void> {
    const { signal } = this.stopping;
    let more = false;
    let failing = false;
    for (;;) {
      await setTimeout(more ? 0 : this.everyMs, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      try {
        more = (await round()) === true;
        if (failing) this.log.info('Background work has recovered', { work: this.name });
        failing = false;
      } catch (error) {
        // One line for an outage, not one for each round of it.
        if (!failing)
          this.log.warn('Background work failed, and will be tried again', { work: this.name }, error);
        more = false;
        failing = true;
      }
    }
  }
}
