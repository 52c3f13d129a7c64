import { PLAYER_LISTENS, TOKEN_OWNER, type TokenOwner } from '../../access/index.js';
import {
  completeRules,
  isKnownEngine,
  unknownEngine,
  type Board,
  type Dice,
  type EndReason,
  type OnMiss,
  type Piece,
  type Rules,
} from '../../engine/index.js';
import { Problem } from '../../platform/index.js';
import { Prisma } from '../../platform/database/index.js';
import type { Game, GameStatus, MailStatus, Seat, SeatKind, Visibility, Weekday } from '../model/game.js';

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
  timeZone: string,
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
  lastEvent: number,
  startedAt: string | null,
  endedAt: string | null,
  restDays: Weekday[] | null,
  pausedUntil: string | null,
  pausedBy: number | null,
  sparedSeat: number | null,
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
  externalId: string | null,
  pendingEmail: string | null,
  pendingLinkVersion: number,
  answerBy: string | null,
  declinedName: string | null,
  declinedKey: string | null,
  pausedSeconds: number,
  mailRefused: boolean,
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
            visibility::text, metadata, rules, dice, commitment, server_seed, link_secret, created_at, time_zone),
          json_build_array(
            version, status::text, pieces, current_seat, next_turn, throws, end_reason, winner_seat, mix,
            last_hash, deadline_seconds, on_miss::text, due_at, remind_at, rematch_id,
            last_event, started_at, ended_at, rest_days, paused_until, paused_by, spared_seat),
          (SELECT json_agg(json_build_array(
              s.seat, s.kind::text, coalesce(p.name, s.name), s.player_id, s.email, s.accepted, s.autopilot,
              s.link_version, s.mail_status::text, s.email IS NOT NULL OR coalesce(p.listens, false),
              s.external_id, s.pending_email, s.pending_link_version, s.answer_by, s.declined_name,
              s.declined_key, s.paused_seconds, s.mail_refused))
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
    timeZone,
  ] = setup;
  if (!isKnownEngine(engine))
    throw new Problem('unavailable', unknownEngine(engine), { retryAfterSeconds: 60 });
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
    lastEvent,
    startedAt,
    endedAt,
    restDays,
    pausedUntil,
    pausedBy,
    sparedSeat,
  ] = state;
  if (pieces.length !== seats.length) throw new Error('The game has not as many pieces as seats.');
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
    timeZone,
    rules: completeRules(rules),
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
    deadline: seconds && onMiss ? { seconds, onMiss, restDays: restDays ?? [] } : null,
    promisedAt: date(dueAt),
    remindAt: date(remindAt),
    pause: pausedUntil === null ? null : { until: new Date(pausedUntil), by: pausedBy },
    sparedSeat,
    startedAt: date(startedAt),
    endedAt: date(endedAt),
    lastEvent,
    rematchId,
  };
}

function seatOf(row: SeatRow): Seat {
  const [
    seat,
    kind,
    name,
    playerId,
    email,
    accepted,
    autopilot,
    linkVersion,
    mailStatus,
    listens,
    externalId,
    pendingEmail,
    pendingLinkVersion,
    answerBy,
    declinedName,
    declinedKey,
    pausedSeconds,
    mailRefused,
  ] = row;
  return {
    seat,
    kind,
    name,
    playerId,
    email,
    accepted,
    autopilot,
    linkVersion,
    mailStatus,
    listens,
    externalId,
    pendingEmail,
    pendingLinkVersion,
    answerBy: date(answerBy),
    declined: declinedName === null || declinedKey === null ? null : { name: declinedName, key: declinedKey },
    pausedSeconds,
    mailRefused,
  };
}
