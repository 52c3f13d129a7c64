import { Injectable } from '@nestjs/common';
import { BoardsService } from '../../boards/boards.service.js';
import { PLAYER_LISTENS, TOKEN_OWNER, type TokenOwner } from '../../platform/access/token.repository.js';
import { BATCH_SIZE, Batcher } from '../../platform/database/batcher.js';
import { Database, Prisma, queryPrepared } from '../../platform/database/database.js';
import { Problem } from '../../platform/http/problem.js';
import { isId } from '../../platform/ids.js';
import type { Game, Seat } from '../game.js';
import { gameOf, type GameRow } from './rows.js';

/** A turn that was asked for with an idempotency key. */
export interface KeyedTurn {
  readonly caller: number;
  readonly request: string;
  readonly number: number;
  readonly followUps: number;
  readonly dueAt: string | null;
}

/** All that a turn needs to know, as of one moment. */
export interface Reading {
  readonly game: Game | null;
  readonly tokenOwner: TokenOwner | null;
  /** The turns that have this key: one at most for each caller. */
  readonly keyedTurns: readonly KeyedTurn[];
}

interface Asked {
  readonly id: string | null;
  /** These two are hashes. */
  readonly token?: string | null | undefined;
  readonly key?: string | undefined;
}

type Found = [GameRow | null, Seat[], boolean | null, TokenOwner | null, KeyedTurn[] | null];

export function readGames(asked: readonly Asked[]): Prisma.Sql {
  return Prisma.sql`-- prepare as read_games
    SELECT json_agg(json_build_array(
      g,
      (SELECT json_agg(json_build_object(
          'seat', s.seat, 'kind', s.kind, 'name', coalesce(p.name, s.name), 'playerId', s.player_id, 'email', s.email,
          'accepted', s.accepted, 'autopilot', s.autopilot, 'linkVersion', s.link_version, 'mailStatus', s.mail_status,
          'listens', s.email IS NOT NULL OR coalesce(p.listens, false)) ORDER BY s.seat)
        FROM seats s
        LEFT JOIN LATERAL (SELECT p.name, ${PLAYER_LISTENS} AS listens FROM players p WHERE p.id = s.player_id LIMIT 1) p ON true
        WHERE s.game_id = asked.id),
      (SELECT ${PLAYER_LISTENS} FROM players p WHERE p.id = g.host_id),
      ${TOKEN_OWNER},
      (SELECT json_agg(json_build_object(
          'caller', k.caller, 'request', encode(k.request_hash, 'hex'), 'number', k.turn_number,
          'followUps', k.follow_ups, 'dueAt', k.due_at))
        FROM turns k WHERE k.game_id = asked.id AND k.idempotency_key = decode(asked.key, 'hex'))
    ) ORDER BY asked.n)::text AS json
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(asked)}::json) AS (id uuid, token text, key text))
      WITH ORDINALITY AS asked(id, token, key, n)
    LEFT JOIN LATERAL (SELECT * FROM games WHERE games.id = asked.id LIMIT 1) g ON true`;
}

/** Reads games. Reads that are waiting at one moment go as one statement. */
@Injectable()
export class GameReader {
  private readonly reads = new Batcher((asked: Asked[]) =>
    queryPrepared<Found>(this.database, readGames(asked)),
  );

  constructor(
    private readonly database: Database,
    private readonly boards: BoardsService,
  ) {}

  /** A turn's one read: the game, the token's owner and any earlier use of the key. */
  async read(id: string, { token, key }: Omit<Asked, 'id'> = {}): Promise<Reading> {
    const [row, seats, hostListens, tokenOwner, keyedTurns] = await this.reads.add({
      id: isId(id) ? id : null,
      token,
      key,
    });
    const game = row && gameOf(row, seats, hostListens ?? false, await this.boards.require(row.board_id));
    return { game, tokenOwner, keyedTurns: keyedTurns ?? [] };
  }

  async require(id: string): Promise<Game> {
    return found(await this.read(id));
  }

  /** A batch at a time, so that turns need not queue behind a long list. */
  async requireAll(ids: readonly string[]): Promise<Game[]> {
    const games: Game[] = [];
    while (games.length < ids.length) {
      const batch = ids.slice(games.length, games.length + BATCH_SIZE);
      games.push(...(await Promise.all(batch.map((id) => this.require(id)))));
    }
    return games;
  }
}

export function found({ game }: Reading): Game {
  if (!game) throw Problem.notFound('game');
  return game;
}
