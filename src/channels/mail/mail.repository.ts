import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import { after, DAY, Housekeeping, Quotas } from '../../platform/index.js';
import { mailboxOf } from '../../players/index.js';
import type { Slot } from './spacing.js';

const CAPPED = { name: 'capped-mail', limit: 30, period: DAY };

@Injectable()
export class MailRepository {
  constructor(
    private readonly database: Database,
    private readonly quotas: Quotas,
    housekeeping: Housekeeping,
  ) {
    housekeeping.add(async (now) => {
      await database.mailSlot.deleteMany({ where: { heldUntil: { lte: now } } });
    });
  }

  /** Counts an invitation to a player's address, and gives whether it is within the day's limit. */
  async allowsInvitation(email: string): Promise<boolean> {
    const limit = this.quotas.limitOf('recipient');
    if (limit === undefined) return true;
    return this.quotas.allows(
      this.database,
      { name: 'player-invitations', limit, period: DAY },
      mailboxOf(email),
    );
  }

  /** Counts a `capped` mail of the game. Gives 0 if it may go now. */
  secondsOverCap(gameId: string): Promise<number> {
    return this.quotas.secondsToWait(this.database, CAPPED, gameId);
  }

  /** Gives null if it took the slot, `told` if the slot's last mail makes this one needless, or when to try again. */
  async takeSlot(slot: Slot, now: Date): Promise<Date | 'told' | null> {
    const { gameId, seat, kind, jobId, sequence, lastEvent, waitMs, holdMs } = slot;
    const time = (offset: number): string => after(now, offset).toISOString();
    const taken = await queryPrepared(
      this.database,
      Prisma.sql`-- prepare as take_mail_slot
      WITH taken AS (
        INSERT INTO mail_slots AS s (game_id, seat, kind, job_id, last_event, taken_at, held_until)
        VALUES (${gameId}::uuid, ${seat}::int, ${kind}, ${jobId}::bigint, ${lastEvent}::int,
          ${time(0)}::timestamptz, ${time(holdMs)}::timestamptz)
        ON CONFLICT (game_id, seat, kind) DO UPDATE SET
          job_id = excluded.job_id, last_event = excluded.last_event,
          taken_at = excluded.taken_at, held_until = excluded.held_until
        WHERE s.job_id = excluded.job_id
          OR ((s.last_event >= ${sequence}::int) IS NOT TRUE
            AND (s.held_until <= excluded.taken_at OR s.taken_at <= ${time(-waitMs)}::timestamptz))
        RETURNING 1)
      SELECT json_agg(1)::text AS json FROM taken`,
    );
    if (taken.length > 0) return null;

    const held = await this.database.mailSlot.findFirst({ where: { gameId, seat, kind } });
    if (!held) return now;
    if (sequence !== null && held.lastEvent >= sequence) return 'told';
    // The deadline may have been shortened since the slot was taken, and the spacing with it.
    const spaced = after(held.takenAt, waitMs);
    return spaced < held.heldUntil ? spaced : held.heldUntil;
  }

  async giveBackSlot({ gameId, seat, kind, jobId }: Slot): Promise<void> {
    await this.database.mailSlot.deleteMany({ where: { gameId, seat, kind, jobId: BigInt(jobId) } });
  }
}
