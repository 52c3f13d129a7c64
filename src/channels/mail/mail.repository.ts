import { Injectable } from '@nestjs/common';
import type { MailStatus, Seat } from '../../games/index.js';
import { Database } from '../../platform/database/index.js';
import { DAY, Housekeeping, Quotas } from '../../platform/index.js';

export interface Slot {
  readonly gameId: string;
  readonly seat: number;
  readonly kind: string;
  readonly turnNumber: number;
  readonly heldUntil: Date;
}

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

  async withConfirmedAddress(playerIds: readonly string[]): Promise<Set<string>> {
    const players = await this.database.player.findMany({
      where: { id: { in: [...playerIds] }, emailConfirmedAt: { not: null } },
      select: { id: true },
    });
    return new Set(players.map(({ id }) => id));
  }

  /** Counts an invitation to a player's address, and gives whether it is within the day's limit. */
  allowsInvitation(email: string, limit: number): Promise<boolean> {
    return this.quotas.allows(this.database, { name: 'player-invitations', limit, period: DAY }, email);
  }

  /** Takes a slot that is free, or held for this same turn, and gives null. Otherwise gives when it will be free. */
  async takeSlot({ gameId, seat, kind, turnNumber, heldUntil }: Slot, now: Date): Promise<Date | null> {
    const taken = await this.database.$executeRaw`
      INSERT INTO mail_slots AS s (game_id, seat, kind, turn_number, held_until)
      VALUES (${gameId}::uuid, ${seat}::int, ${kind}, ${turnNumber}::int, ${heldUntil.toISOString()}::timestamptz)
      ON CONFLICT (game_id, seat, kind) DO UPDATE SET turn_number = excluded.turn_number, held_until = excluded.held_until
      WHERE s.turn_number = excluded.turn_number OR s.held_until <= ${now.toISOString()}::timestamptz`;
    if (taken > 0) return null;
    return (await this.database.mailSlot.findFirst({ where: { gameId, seat, kind } }))?.heldUntil ?? now;
  }

  /** Does nothing if the seat has had a new link meanwhile. */
  async setStatus(
    gameId: string,
    { seat, linkVersion }: Seat,
    mailStatus: Exclude<MailStatus, 'pending'>,
  ): Promise<void> {
    await this.database.seat.updateMany({ where: { gameId, seat, linkVersion }, data: { mailStatus } });
  }
}
