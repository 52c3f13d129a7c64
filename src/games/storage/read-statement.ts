import { PLAYER_LISTENS, TOKEN_OWNER, type TokenOwner } from '../../access/index.js';
import { ENGINE_VERSIONS, isKnownEngine, type Board } from '../../engine/index.js';
import { Problem } from '../../platform/index.js';
import { Prisma } from '../../platform/database/index.js';
import { phrase } from '../../words/index.js';
import type { Game } from '../model/game.js';
import { GAME, SEAT } from './columns.js';

export interface Asked {
  readonly id: string | null;
  /** These two are hashes. */
  readonly token?: string | null | undefined;
  readonly key?: string | undefined;
}

/** A turn that was asked for with an idempotency key. */
export interface KeyedTurn {
  readonly caller: number;
  readonly request: string;
  readonly number: number;
  readonly followUps: number;
  readonly dueAt: string | null;
}

/** Arrays rather than objects: names would double what PostgreSQL builds and Node parses for each turn. */
export type GameRows = [boardId: string, game: unknown[], seats: unknown[][]];

export type Found = [game: GameRows | null, tokenOwner: TokenOwner | null, keyedTurns: KeyedTurn[] | null];

const GAME_VALUES = Prisma.raw(GAME.selected.join(', '));
const SEAT_VALUES = Prisma.raw(SEAT.selected.join(', '));

/** Gives one `Found` for each that is asked, in order. */
export function readGames(asked: readonly Asked[]): Prisma.Sql {
  return Prisma.sql`-- prepare as read_games
    SELECT json_agg(json_build_array(
      (SELECT json_build_array(
          board_id,
          json_build_array(${GAME_VALUES}),
          (SELECT json_agg(json_build_array(${SEAT_VALUES}))
            FROM seats s
            LEFT JOIN LATERAL (
              SELECT p.name, p.language, p.time_zone, ${PLAYER_LISTENS} FROM players p WHERE p.id = s.player_id LIMIT 1
            ) AS p(player_name, player_language, player_time_zone, player_listens) ON true
            WHERE s.game_id = asked.id))
        FROM games WHERE id = asked.id),
      ${TOKEN_OWNER},
      (SELECT json_agg(json_build_object(
          'caller', k.caller, 'request', encode(k.request_hash, 'hex'), 'number', k.turn_number,
          'followUps', k.follow_ups, 'dueAt', k.due_at))
        FROM turns k WHERE k.game_id = asked.id AND k.idempotency_key = decode(asked.key, 'hex'))
    ) ORDER BY asked.n)::text AS json
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(asked)}::json) AS (id uuid, token text, key text))
      WITH ORDINALITY AS asked(id, token, key, n)`;
}

export function gameOf([, gameValues, seatValues]: GameRows, board: Board): Game {
  const game = GAME.read(gameValues, 0);
  if (!isKnownEngine(game.engine))
    throw new Problem(
      'unavailable',
      phrase('game-engine-unknown', { version: game.engine, newest: ENGINE_VERSIONS.length }),
      { retryAfterSeconds: 60 },
    );
  if (game.state.pieces.length !== seatValues.length)
    throw new Error('The game has not as many pieces as seats.');
  const seats = seatValues.map((values) => SEAT.read(values, 0)).sort((a, b) => a.seat - b.seat);
  return Object.assign(game, { board, seats });
}
