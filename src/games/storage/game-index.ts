import { Injectable } from '@nestjs/common';
import { Database, Prisma, queryPrepared } from '../../platform/database/index.js';
import type { GamesQueryDto } from '../lifecycle/game-input.dto.js';

const AUTOMATIC_GAMES = 4;

interface MadeGame {
  readonly id: string;
  readonly request: string;
}

/**
 * Newest first, with one more than the limit. Prisma's own query would cast `public` from text, and
 * PostgreSQL would then not see that the indexes of public games apply.
 */
export function selectPublicIds({ status, after, limit }: GamesQueryDto): Prisma.Sql {
  return Prisma.sql`
    SELECT id FROM games WHERE visibility = 'public'
      ${status ? Prisma.sql`AND status = ${status}::game_status` : Prisma.empty}
      ${after ? Prisma.sql`AND id < ${after}::uuid` : Prisma.empty}
    ORDER BY id DESC LIMIT ${limit + 1}`;
}

/** Finds games. `GameReader` reads what is found. */
@Injectable()
export class GameIndex {
  constructor(private readonly database: Database) {}

  async publicIds(query: GamesQueryDto): Promise<string[]> {
    const rows = await this.database.$queryRaw<{ id: string }[]>(selectPublicIds(query));
    return rows.map(({ id }) => id);
  }

  /**
   * Those where the server has something to do, the longest waiting first: `take` whose deadline or reminder
   * has come, and a few with automatic turns left. Those are slow, and must not keep a deadline waiting.
   */
  async dueIds(now: Date, take: number): Promise<string[]> {
    const due = Prisma.sql`SELECT id FROM games WHERE wake_at <= ${now.toISOString()}::timestamptz`;
    const rows = await this.database.$queryRaw<{ id: string }[]>`
      (${due} AND wake_at IN (due_at, remind_at) ORDER BY wake_at LIMIT ${take})
      UNION ALL
      (${due} AND (wake_at IN (due_at, remind_at)) IS NOT TRUE ORDER BY wake_at LIMIT ${AUTOMATIC_GAMES})`;
    return rows.map(({ id }) => id);
  }

  /** A game wakes no later than it falls due, so the index on `wakeAt` finds them all. */
  countOverdue(now: Date): Promise<number> {
    return this.database.game.count({
      where: { wakeAt: { lte: now }, deadlineSeconds: { not: null }, dueAt: { lte: now } },
    });
  }

  /** The game that a host made with this idempotency key, and the hash of that request. */
  async madeWithKey(hostId: string, key: string): Promise<MadeGame | undefined> {
    const games = await queryPrepared<MadeGame>(
      this.database,
      Prisma.sql`-- prepare as find_keyed_game
        SELECT json_agg(json_build_object('id', id, 'request', encode(request_hash, 'hex')))::text AS json
        FROM games WHERE host_id = ${hostId}::uuid AND idempotency_key = decode(${key}, 'hex')`,
    );
    return games.at(0);
  }
}
