import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { Clock, MINUTE } from './clock.js';
import { Log } from './log.js';
import { Poller } from './poller.js';

/** Clears some of what has served its purpose by `now`. True means that more is left. */
type Chore = (now: Date) => Promise<boolean | void>;

/** Runs the chores that modules add, at the start and every few minutes, on every instance. */
@Injectable()
export class Housekeeping implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly chores: Chore[] = [];
  private poller?: Poller;

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  add(chore: Chore): void {
    this.chores.push(chore);
  }

  onApplicationBootstrap(): void {
    this.poller = new Poller('housekeeping', 5 * MINUTE, this.log, () => this.sweep());
    this.poller.wake();
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.poller?.stop();
  }

  /** Gives whether more is left. A chore that fails does not stop the others. */
  async sweep(): Promise<boolean> {
    let more = false;
    for (const chore of this.chores) {
      try {
        if (await chore(this.clock.now())) more = true;
      } catch (error) {
        this.log.warn('Housekeeping failed, and will be tried again', {}, error);
      }
    }
    return more;
  }
}
