import {
  diceCaveats,
  type Board,
  type Dice,
  type EndReason,
  type OnMiss,
  type Piece,
  type Rules,
} from '../../engine/index.js';
import { tokenHash } from '../../platform/access/tokens.js';
import type { GameChange } from '../game-draft.js';
import { GAME_EVENTS, type GameEventsJob } from '../game-events.js';
import { dueAtOf, seatTokenOf, type Game, type GameStatus, type Seat, type Visibility } from '../game.js';
import type { RequestKey } from '../idempotency.js';

/* Rows cross the wire as JSON under their columns' names, which PostgreSQL turns into records and back. */

/** The columns of `games` that a change may write. */
interface StateRow {
  id: string;
  version: number;
  status: GameStatus;
  end_reason: EndReason | null;
  current_seat: number | null;
  winner_seat: number | null;
  next_turn: number;
  throws: number;
  pieces: readonly Piece[];
  mix: string;
  last_hash: string;
  deadline_seconds: number | null;
  on_miss: OnMiss | null;
  due_at: string | null;
  remind_at: string | null;
  wake_at: string | null;
  rematch_id: string | null;
}

export interface GameRow extends StateRow {
  engine: number;
  host_id: string | null;
  board_id: string;
  name: string | null;
  visibility: Visibility;
  metadata: Readonly<Record<string, string>>;
  rules: Rules;
  dice: Dice;
  fair_dice: boolean;
  commitment: string;
  server_seed: string;
  link_secret: string;
  created_at: string;
  idempotency_key: string | null;
  request_hash: string | null;
}

/** The key of the request that asked for a change's first turn. */
export interface TurnKey extends RequestKey {
  /** The seat that the caller holds, or -1 for the host. */
  readonly caller: number;
}

export interface KeyedChange extends GameChange {
  readonly turnKey?: TurnKey | undefined;
}

const bytea = (hex: string): string => `\\x${hex}`;
const time = (date: Date | null): string | null => date?.toISOString() ?? null;
const date = (text: string | null): Date | null => (text === null ? null : new Date(text));

export function gameOf(row: GameRow, seats: Seat[], hostListens: boolean, board: Board): Game {
  return {
    id: row.id,
    version: row.version,
    engine: row.engine,
    hostId: row.host_id,
    hostListens,
    boardId: row.board_id,
    board,
    name: row.name,
    visibility: row.visibility,
    metadata: row.metadata,
    rules: row.rules,
    dice: row.dice,
    commitment: row.commitment,
    serverSeed: row.server_seed,
    linkSecret: row.link_secret,
    createdAt: new Date(row.created_at),
    seats,
    status: row.status,
    state: {
      pieces: row.pieces,
      currentSeat: row.current_seat,
      nextTurn: row.next_turn,
      throws: row.throws,
      endReason: row.end_reason,
    },
    winnerSeat: row.winner_seat,
    mix: row.mix,
    lastHash: row.last_hash,
    deadline:
      row.deadline_seconds && row.on_miss ? { seconds: row.deadline_seconds, onMiss: row.on_miss } : null,
    promisedAt: date(row.due_at),
    remindAt: date(row.remind_at),
    rematchId: row.rematch_id,
  };
}

export function stateRow({ game, wakeAt }: GameChange): StateRow {
  return {
    id: game.id,
    version: game.version,
    status: game.status,
    end_reason: game.state.endReason,
    current_seat: game.state.currentSeat,
    winner_seat: game.winnerSeat,
    next_turn: game.state.nextTurn,
    throws: game.state.throws,
    pieces: game.state.pieces,
    mix: game.mix,
    last_hash: game.lastHash,
    deadline_seconds: game.deadline?.seconds ?? null,
    on_miss: game.deadline?.onMiss ?? null,
    due_at: time(game.promisedAt),
    remind_at: time(game.remindAt),
    wake_at: time(wakeAt),
    rematch_id: game.rematchId,
  };
}

export function gameRow(change: GameChange, key: RequestKey | undefined): GameRow {
  const { game } = change;
  return {
    ...stateRow(change),
    engine: game.engine,
    host_id: game.hostId,
    board_id: game.boardId,
    name: game.name,
    visibility: game.visibility,
    metadata: game.metadata,
    rules: game.rules,
    dice: game.dice,
    fair_dice: diceCaveats(game.dice).length === 0,
    commitment: game.commitment,
    server_seed: game.serverSeed,
    link_secret: game.linkSecret,
    created_at: game.createdAt.toISOString(),
    idempotency_key: key ? bytea(key.key) : null,
    request_hash: key ? bytea(key.request) : null,
  };
}

export function seatRows({ game, seats }: GameChange): object[] {
  return seats.map(({ seat, kind, playerId, name, email, accepted, autopilot, linkVersion }) => ({
    game_id: game.id,
    seat,
    kind,
    player_id: playerId,
    name: kind === 'player' ? null : name,
    email,
    accepted,
    autopilot,
    link_version: linkVersion,
    game_status: game.status,
  }));
}

export function tokenRows({ game, seats }: GameChange): object[] {
  return seats.flatMap((seat) => {
    const token = seatTokenOf(game, seat);
    return token
      ? [{ hash: bytea(tokenHash(token)), game_id: game.id, seat: seat.seat, pending: false }]
      : [];
  });
}

export function turnRows({ game, turns, turnKey }: KeyedChange): object[] {
  return turns.map((turn, index) => ({
    game_id: game.id,
    turn_number: turn.number,
    seat: turn.seat,
    kind: turn.kind,
    played_by: turn.playedBy,
    played_at: turn.playedAt,
    from_cell: turn.fromCell,
    to_cell: turn.toCell,
    client_seed: turn.clientSeed,
    hash: bytea(turn.hash),
    ...(index === 0 &&
      turnKey && {
        idempotency_key: bytea(turnKey.key),
        request_hash: bytea(turnKey.request),
        caller: turnKey.caller,
        follow_ups: turns.length - 1,
        due_at: time(dueAtOf(game)),
      }),
  }));
}

export function moveRows({ game, turns }: GameChange): object[] {
  return turns.flatMap(({ number, moves }) =>
    moves.map((move, index) => ({
      game_id: game.id,
      turn_number: number,
      throw_number: index + 1,
      dice: move.dice,
      roll: move.roll,
      from_cell: move.fromCell,
      landed_cell: move.landedCell,
      to_cell: move.toCell,
      card: move.card,
      effects: move.effects,
    })),
  );
}

export function outboxRows({ game, events, at }: GameChange): object[] {
  const payload: GameEventsJob = { events };
  return events.length === 0
    ? []
    : [{ topic: GAME_EVENTS, game_id: game.id, payload, run_at: at.toISOString() }];
}
