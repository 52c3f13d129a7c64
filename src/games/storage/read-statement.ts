import { PLAYER_LISTENS, TOKEN_OWNER, type TokenOwner } from '../../access/index.js';
import type { Board, Dice, EndReason, OnMiss, Piece, Rules } from '../../engine/index.js';
import { Prisma } from '../../platform/database/index.js';
import type { Game, GameStatus, MailStatus, Seat, SeatKind, Visibility } from '../model/game.js';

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

/* Arrays rather than objects: names would double what PostgreSQL builds and Node parses for each turn. */

type SetupRow = [
  id: string,
  engine: number,
  hostId: string | null,
  hostListens: boolean | null,
  name: string | null,
  visibility: Visibility,
  metadata: Readonly<Record<string, string>>,
  rules: Rules,
  dice: Dice,
  commitment: string,
  serverSeed: string,
  linkSecret: string,
  createdAt: string,
];
type StateRow = [
  version: number,
  status: GameStatus,
  pieces: readonly Piece[],
  currentSeat: number | null,
  nextTurn: number,
  throws: number,
  endReason: EndReason | null,
  winnerSeat: number | null,
  mix: string,
  lastHash: string,
  deadlineSeconds: number | null,
  onMiss: OnMiss | null,
  dueAt: string | null,
  remindAt: string | null,
  rematchId: string | null,
];
type SeatRow = [
  seat: number,
  kind: SeatKind,
  name: string | null,
  playerId: string | null,
  email: string | null,
  accepted: boolean,
  autopilot: boolean,
  linkVersion: number,
  mailStatus: MailStatus | null,
  listens: boolean,
];
export type GameRows = [boardId: string, setup: SetupRow, state: StateRow, seats: SeatRow[]];

export type Found = [game: GameRows | null, tokenOwner: TokenOwner | null, keyedTurns: KeyedTurn[] | null];

/** Gives one `Found` for each that is asked, in order. */
export function readGames(asked: readonly Asked[]): Prisma.Sql {
  return Prisma.sql`-- prepare as read_games
    SELECT json_agg(json_build_array(
      (SELECT json_build_array(
          board_id,
          json_build_array(
            id, engine, host_id, (SELECT ${PLAYER_LISTENS} FROM players p WHERE p.id = host_id), name,
            visibility::text, metadata, rules, dice, commitment, server_seed, link_secret, created_at),
          json_build_array(
            version, status::text, pieces, current_seat, next_turn, throws, end_reason, winner_seat, mix,
            last_hash, deadline_seconds, on_miss::text, due_at, remind_at, rematch_id),
          (SELECT json_agg(json_build_array(
              s.seat, s.kind::text, coalesce(p.name, s.name), s.player_id, s.email, s.accepted, s.autopilot,
              s.link_version, s.mail_status::text, s.email IS NOT NULL OR coalesce(p.listens, false)))
            FROM seats s
            LEFT JOIN LATERAL (
              SELECT p.name, ${PLAYER_LISTENS} AS listens FROM players p WHERE p.id = s.player_id LIMIT 1) p ON true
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

const date = (text: string | null): Date | null => (text === null ? null : new Date(text));

export function gameOf([boardId, setup, state, seats]: GameRows, board: Board): Game {
  const [
    id,
    engine,
    hostId,
    hostListens,
    name,
    visibility,
    metadata,
    rules,
    dice,
    commitment,
    serverSeed,
    linkSecret,
    createdAt,
  ] = setup;
  const [
    version,
    status,
    pieces,
    currentSeat,
    nextTurn,
    throws,
    endReason,
    winnerSeat,
    mix,
    lastHash,
    seconds,
    onMiss,
    dueAt,
    remindAt,
    rematchId,
  ] = state;
  return {
    id,
    version,
    engine,
    hostId,
    hostListens: hostListens ?? false,
    boardId,
    board,
    name,
    visibility,
    metadata,
    rules,
    dice,
    commitment,
    serverSeed,
    linkSecret,
    createdAt: new Date(createdAt),
    seats: seats.map(seatOf).sort((a, b) => a.seat - b.seat),
    status,
    state: { pieces, currentSeat, nextTurn, throws, endReason },
    winnerSeat,
    mix,
    lastHash,
    deadline: seconds && onMiss ? { seconds, onMiss } : null,
    promisedAt: date(dueAt),
    remindAt: date(remindAt),
    rematchId,
  };
}

function seatOf(row: SeatRow): Seat {
  const [seat, kind, name, playerId, email, accepted, autopilot, linkVersion, mailStatus, listens] = row;
  return { seat, kind, name, playerId, email, accepted, autopilot, linkVersion, mailStatus, listens };
}
