import { Injectable } from '@nestjs/common';
import type { GameStatus } from '../games/index.js';
import { Database, Prisma } from '../platform/database/index.js';
import type { MyGamesQueryDto, StatsDto } from './account.dto.js';

const GUEST_TO_PLAY = Prisma.sql`AND (SELECT bool_or(s.kind = 'guest') FROM seats s WHERE s.game_id = g.id AND s.seat = ANY (g.awaited_seats))`;
const SEAT_TO_PLAY = Prisma.sql`AND (SELECT s.seat = ANY (g.awaited_seats) FROM games g WHERE g.id = s.game_id)`;
const SEAT_TO_ACCEPT = Prisma.sql`AND NOT s.accepted`;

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
    const hosted = (wanted: GameStatus | undefined, filter = Prisma.empty): Prisma.Sql => Prisma.sql`(
      SELECT g.id FROM games g WHERE g.host_id = ${playerId}::uuid ${filter}
        ${when(wanted, Prisma.sql`AND g.status = ${wanted}::game_status`)} ${when(after, Prisma.sql`AND g.id < ${after}::uuid`)}
      ORDER BY g.id DESC LIMIT ${limit + 1})`;
    const seated = (wanted: GameStatus | undefined, filter = Prisma.empty): Prisma.Sql => Prisma.sql`(
      SELECT s.game_id AS id FROM seats s WHERE s.player_id = ${playerId}::uuid ${filter}
        ${when(wanted, Prisma.sql`AND s.game_status = ${wanted}::game_status`)} ${when(after, Prisma.sql`AND s.game_id < ${after}::uuid`)}
      ORDER BY s.game_id DESC LIMIT ${limit + 1})`;
    const asked = (some: GameStatus): boolean => status === undefined || status === some;

    // Each part is read in order from an index of its own, so games that are over cost `awaiting` nothing.
    const parts = awaiting
      ? [
          ...(asked('active') ? [hosted('active', GUEST_TO_PLAY), seated('active', SEAT_TO_PLAY)] : []),
          ...(asked('waiting') ? [seated('waiting', SEAT_TO_ACCEPT)] : []),
        ]
      : [hosted(status), seated(status)];
    if (parts.length === 0) return [];
    const rows = await this.database.$queryRaw<{ id: string }[]>`
      SELECT id FROM (${Prisma.join(parts, ' UNION ')}) found ORDER BY id DESC LIMIT ${limit + 1}`;
    return rows.map(({ id }) => id);
  }
}
