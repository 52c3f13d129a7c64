import type { Log } from './log.js';

/** Does one round of background work. True means that more is waiting, so the next round starts at once. */
type Round = () => Promise<boolean | void>;

/** Repeats background work until stopped. Rounds never overlap, and a failed one is only logged. */
export class Poller {
  private readonly running: Promise<void>;
  private stopped = false;
  private woken = false;
  private endRest?: () => void;

  /** @param everyMs the rest between rounds, or a function that is asked for it before each rest. */
  constructor(
    private readonly name: string,
    private readonly everyMs: number | (() => number),
    private readonly log: Log,
    round: Round,
  ) {
    this.running = this.repeat(round);
  }

  /** Starts a round now, or as soon as the one in hand is over. */
  wake(): void {
    this.woken = true;
    this.endRest?.();
  }

  /** Waits for the round in hand. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    await this.running;
  }

  private async repeat(round: Round): Promise<void> {
    let more = false;
    let failing = false;
    for (;;) {
      await this.rest(more);
      if (this.stopped) return;
      this.woken = false;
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

  private async rest(more: boolean): Promise<void> {
    const usualMs = typeof this.everyMs === 'number' ? this.everyMs : this.everyMs();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.endRest = resolve;
      timer = setTimeout(resolve, more || this.woken ? 0 : usualMs);
    });
    clearTimeout(timer);
  }
}
