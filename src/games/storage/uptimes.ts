import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import { Clock, SECOND } from '../../platform/index.js';
import type { Outage } from '../model/turn-clock.js';

/** After a crash, the time away is taken to be up to this much longer than it was. */
const SAVE_EVERY = 10 * SECOND;
/** The scheduler hears from the database each second. A longer silence is a hang, or a machine asleep. */
const LONGEST_SILENCE = 10 * SECOND;
const UPTIMES_KEPT = 1000;

interface Uptime {
  readonly startedAt: Date;
  seenAt: Date;
  savedAt?: Date;
}

/**
 * Records when turns could be played. Each instance writes a row of its own for each unbroken stretch, so
 * instances need not agree on anything: an outage is any time that no row covers.
 */
@Injectable()
export class Uptimes {
  private current?: Uptime;
  /** By the machine's own time, since a correction of the service's clock is no silence. */
  private heardAt = 0;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** The database has just answered. Once this resolves, `outagesSince` has any outage that has just ended. */
  async noteUp(): Promise<void> {
    const now = this.clock.now();
    if (!this.current || Date.now() - this.heardAt > LONGEST_SILENCE) {
      await this.save();
      await this.forgetOldest();
      this.current = { startedAt: now, seenAt: now };
    }
    this.heardAt = Date.now();
    this.current.seenAt = now;
    if (Math.abs(now.getTime() - (this.current.savedAt?.getTime() ?? 0)) >= SAVE_EVERY) await this.save();
  }

  noteDown(): void {
    this.heardAt = 0;
  }

  async save(): Promise<void> {
    if (!this.current) return;
    const { startedAt, seenAt } = this.current;
    await queryPrepared(
      this.database,
      Prisma.sql`-- prepare as save_uptime
        INSERT INTO uptimes VALUES (${startedAt.toISOString()}::timestamptz, ${seenAt.toISOString()}::timestamptz)
        ON CONFLICT (started_at) DO UPDATE SET seen_at = excluded.seen_at RETURNING NULL AS json`,
    );
    this.current.savedAt = seenAt;
  }

  /** The outages that could put off a deadline of this time or later, oldest first. Rest days can stretch their reach sevenfold. */
  async outagesSince(dueAt: Date): Promise<Outage[]> {
    const rows = await queryPrepared<[string, string]>(
      this.database,
      Prisma.sql`-- prepare as find_outages
        SELECT json_agg(json_build_array(down, up) ORDER BY up)::text AS json FROM (
          SELECT started_at AS up,
            max(seen_at) OVER (ORDER BY started_at ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS down
          FROM uptimes) gaps
        WHERE down < up AND up + 7 * (up - down) + interval '7 days' > ${dueAt.toISOString()}::timestamptz`,
    );
    return rows.map(([from, to]) => ({ from: new Date(from), to: new Date(to) }));
  }

  private async forgetOldest(): Promise<void> {
    await this.database.$executeRaw`
      DELETE FROM uptimes WHERE seen_at < (SELECT seen_at FROM uptimes ORDER BY seen_at DESC OFFSET ${UPTIMES_KEPT} LIMIT 1)`;
  }
}
