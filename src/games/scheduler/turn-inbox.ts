import { Injectable } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import { Clock, SECOND } from '../../platform/index.js';

/** The scheduler waits no longer than this for a reading. It then goes on with the games that do not depend on it. */
const PATIENCE = 2 * SECOND;

/** A place outside the service where turns wait to be fetched. A turn that lay there in time must beat its deadline. */
@Injectable()
export class TurnInbox {
  private read?: () => Promise<void>;
  private reading = false;
  private readUpTo = new Date(0);

  constructor(private readonly clock: Clock) {}

  /** `read` resolves once all that had arrived when it was called has been played. It never rejects: it waits out a failure. */
  readWith(read: () => Promise<void>): void {
    this.read = read;
  }

  /** Tries to play all that arrived up to `time`, and gives the time up to which that has been done. */
  async catchUp(time: Date): Promise<Date> {
    const now = this.clock.now();
    if (!this.read) return now;
    if (time > this.readUpTo && !this.reading) {
      this.reading = true;
      const reading = this.read().then(() => {
        [this.readUpTo, this.reading] = [now, false];
      });
      await Promise.race([reading, setTimeout(PATIENCE, undefined, { ref: false })]);
    }
    return this.readUpTo;
  }
}
