import { Injectable } from '@nestjs/common';
import { Database, Prisma } from '../platform/database/database.js';
import type { MyGamesQueryDto, StatsDto } from './account.dto.js';

@Injectable()
export class AccountsRepository {
  constructor(private readonly database: Database) {}

  async statsOf(playerId: string): Promise<StatsDto> {
    const [{ played, won }] = await this.database.$queryRaw<[StatsDto]>`
      SELECT count(*)::int AS played, count(*) FILTER (WHERE g.winner_seat = s.seat)::int AS won
      FROM seats s JOIN games g ON g.id = s.game_id
      WHERE s.player_id = ${playerId}::uuid AND s.accepted AND g.status = 'finished' AND g.fair_dice`;
    return { played, won };
  }

  /** Games hosted, joined or invited to: newest first, with one more than the limit. */
  async gameIdsOf(playerId: string, { status, awaiting, after, limit }: MyGamesQueryDto): Promise<string[]> {
    const when = (condition: unknown, sql: Prisma.Sql): Prisma.Sql => (condition ? sql : Prisma.empty);
    const hasStatus = when(status, Prisma.sql`AND g.status = ${status}::game_status`);
    const awaitsGuest = Prisma.sql`AND g.status = 'active'
      AND (SELECT s.kind = 'guest' FROM seats s WHERE s.game_id = g.id AND s.seat = g.current_seat)`;
    const awaitsSeat = Prisma.sql`AND g.status IN ('waiting', 'active')
      AND CASE WHEN g.status = 'waiting' THEN NOT s.accepted ELSE g.current_seat = s.seat END`;

    // Each half is read in order from an index of its own, and stops at the limit.
    const rows = await this.database.$queryRaw<{ id: string }[]>`
      (SELECT g.id FROM games g
        WHERE g.host_id = ${playerId}::uuid ${hasStatus} ${when(awaiting, awaitsGuest)} ${when(after, Prisma.sql`AND g.id < ${after}::uuid`)}
        ORDER BY g.id DESC LIMIT ${limit + 1})
      UNION
      (SELECT s.game_id FROM seats s JOIN games g ON g.id = s.game_id
        WHERE s.player_id = ${playerId}::uuid ${hasStatus} ${when(awaiting, awaitsSeat)} ${when(after, Prisma.sql`AND s.game_id < ${after}::uuid`)}
        ORDER BY s.game_id DESC LIMIT ${limit + 1})
      ORDER BY id DESC LIMIT ${limit + 1}`;
    return rows.map(({ id }) => id);
  }
}
