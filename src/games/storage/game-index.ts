import { Injectable } from '@nestjs/common';
import { Problem } from '../../platform/index.js';
import { Database, isOutage, Prisma, queryPrepared } from '../../platform/database/index.js';
import type { PublicGamesQueryDto } from '../lifecycle/game-input.dto.js';

const AUTOMATIC_GAMES = 4;

interface MadeGame {
  readonly id: string;
  readonly request: string;
}

/**
 * Newest first, with one more than the limit. Prisma's own query would cast `public` from text, and
 * PostgreSQL would then not see that the indexes of public games apply.
 */
export function selectPublicIds(
  { status, joinable, after, limit }: PublicGamesQueryDto,
  playerId: string | null = null,
): Prisma.Sql {
  return Prisma.sql`
    SELECT id FROM games WHERE visibility = 'public'
      ${status ? Prisma.sql`AND status = ${status}::game_status` : Prisma.empty}
      ${joinable ? joinableBy(playerId) : Prisma.empty}
    ${after ? Prisma.sql`AND id < ${after}::uuid` : Prisma.empty}
    ORDER BY id DESC LIMIT ${limit + 1}`;
}

/** The game waits, has an open seat, and has none of this player's. */
function joinableBy(playerId: string | null): Prisma.Sql {
  return Prisma.sql`AND status = 'waiting' AND (
    SELECT bool_or(s.kind = 'open') AND bool_or(s.player_id = ${playerId}::uuid) IS NOT TRUE
    FROM seats s WHERE s.game_id = games.id)`;
}

/** Whether a failure is the database's, and so says nothing about the game that met it. */
export function isPassing(error: unknown): boolean {
  return isOutage(error) || (error instanceof Problem && error.code === 'unavailable');
}

/** Finds games. `GameReader` reads what is found. */
@Injectable()
export class GameIndex {
  constructor(private readonly database: Database) {}

  async publicIds(query: PublicGamesQueryDto, playerId: string | null): Promise<string[]> {
    const rows = await this.database.$queryRaw<{ id: string }[]>(selectPublicIds(query, playerId));
    return rows.map(({ id }) => id);
  }

  /**
   * The games where the server has something to do: `take` whose clock has come, and a few with automatic
   * turns left. Those are slow, and must not keep a deadline waiting. Hosts take turns, each with their
   * longest waiting game first, so that one host's backlog does not hold up another.
   */
  dueIds(now: Date, take: number): Promise<string[]> {
    return queryPrepared<string>(
      this.database,
      Prisma.sql`-- prepare as find_due_games
        WITH due AS (
          SELECT id, wake_at, timed, row_number() OVER (PARTITION BY host_id, timed ORDER BY wake_at) AS place
          FROM games, LATERAL (SELECT (wake_at IN (due_at, remind_at, paused_until)) IS TRUE AS timed) kind
          WHERE wake_at <= ${now.toISOString()}::timestamptz)
        SELECT json_agg(id)::text AS json FROM (
          (SELECT id FROM due WHERE timed ORDER BY place, wake_at LIMIT ${take})
          UNION ALL
          (SELECT id FROM due WHERE NOT timed ORDER BY place, wake_at LIMIT ${AUTOMATIC_GAMES})) picked`,
    );
  }

  /** Puts off those of the games that are still due. */
  async postpone(ids: readonly string[], now: Date, wakeAt: Date): Promise<void> {
    await this.database.game.updateMany({
      where: { id: { in: [...ids] }, wakeAt: { lte: now } },
      data: { wakeAt },
    });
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
