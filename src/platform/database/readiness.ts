import { Injectable } from '@nestjs/common';
import { english } from '../../words/index.js';
import { Log } from '../log.js';
import { Problem } from '../problems/problem.js';
import { Database } from './database.js';
import { describeOutage } from './failures.js';

/**
 * Changes nothing, and yet fails where a turn would. A read-only database refuses the DELETE, and the
 * series is too long for `work_mem`, so it needs some 100 KB of the database's disk for a moment.
 */
const PROBE = `
  DELETE FROM quota_uses WHERE false;
  SET LOCAL work_mem = '64kB';
  SELECT count(*) FROM generate_series(1, 8000)`;

/** Whether the database would take a write. */
@Injectable()
export class Readiness {
  private probe?: Promise<void>;
  private lastFault?: string;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Throws a 503 if it would not. Anyone may ask, so those who ask at one time share an answer. */
  check(): Promise<void> {
    return (this.probe ??= this.ask().finally(() => (this.probe = undefined)));
  }

  private async ask(): Promise<void> {
    try {
      await this.database.quickQuery({ text: PROBE });
    } catch (error) {
      const fault = describeOutage(error);
      if (fault.reason !== this.lastFault) this.log.warn(`Not ready. ${english.say(fault)}`, {}, error);
      this.lastFault = fault.reason;
      throw Problem.unavailable(fault);
    }
    if (this.lastFault) this.log.info('Ready again');
    this.lastFault = undefined;
  }
}
