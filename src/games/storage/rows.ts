import { tokenHash } from '../../access/index.js';
import { diceCaveats } from '../../engine/index.js';
import type { RequestKey } from '../../platform/index.js';
import { awaitedSeatsOf, dueAtOf } from '../model/awaited.js';
import type { GameChange } from '../model/game-draft.js';
import { GAME_EVENTS, type GameEventsJob } from '../model/game-events.js';
import { pendingSeatTokenOf, seatTokenOf } from '../model/game.js';

/*
 * Rows go to PostgreSQL as JSON under their columns' names. A column that is left out is null, and costs
 * nothing to send and parse, so those that are null in most turns are given as undefined.
 */

/** The key of the request that asked for a change's first turn. */
export interface TurnKey extends RequestKey {
  /** The seat that the caller holds, or -1 for the host. */
  readonly caller: number;
}

export interface KeyedChange extends GameChange {
  readonly turnKey?: TurnKey | undefined;
}

const bytea = (hex: string): string => `\\x${hex}`;
const time = (date: Date | null): string | undefined => date?.toISOString();

/** The columns of `games` that a change may write. */
export function stateRow({ game, wakeAt }: GameChange): object {
  return {
    id: game.id,
    version: game.version,
    status: game.status,
    end_reason: game.state.endReason ?? undefined,
    current_seat: game.state.currentSeat,
    winner_seat: game.winnerSeat ?? undefined,
    next_turn: game.state.nextTurn,
    throws: game.state.throws,
    pieces: game.state.pieces,
    mix: game.mix,
    last_hash: game.lastHash,
    deadline_seconds: game.deadline?.seconds,
    on_miss: game.deadline?.onMiss,
    due_at: time(game.promisedAt),
    remind_at: time(game.remindAt),
    wake_at: time(wakeAt),
    rematch_id: game.rematchId ?? undefined,
    awaited_seats: awaitedSeatsOf(game),
    last_event: game.lastEvent,
    started_at: time(game.startedAt),
    ended_at: time(game.endedAt),
    paused_until: time(game.pause?.until ?? null),
    paused_by: game.pause?.by,
    spared_seat: game.sparedSeat ?? undefined,
  };
}

export function gameRow(change: GameChange, key: RequestKey | undefined): object {
  const { game } = change;
  return {
    time_zone: game.timeZone,
    rest_days: game.deadline?.restDays,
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
    ...stateRow(change),
  };
}

export function seatRows({ game, seats }: GameChange): object[] {
  return seats.map((seat) => ({
    game_id: game.id,
    seat: seat.seat,
    kind: seat.kind,
    player_id: seat.playerId,
    name: seat.kind === 'player' ? null : seat.name,
    email: seat.email,
    accepted: seat.accepted,
    autopilot: seat.autopilot,
    link_version: seat.linkVersion,
    game_status: game.status,
    mail_status: seat.mailStatus ?? undefined,
    mail_refused: seat.mailRefused,
    external_id: seat.externalId ?? undefined,
    external_host_id: seat.externalId === null ? undefined : game.hostId,
    paused_seconds: seat.pausedSeconds,
    answer_by: time(seat.answerBy),
    pending_email: seat.pendingEmail ?? undefined,
    pending_link_version: seat.pendingLinkVersion,
    declined_name: seat.declined?.name,
    declined_key: seat.declined?.key,
  }));
}

export function tokenRows({ game, seats }: GameChange): object[] {
  return seats.flatMap((seat) =>
    [seatTokenOf(game, seat), pendingSeatTokenOf(game, seat)]
      .filter((token) => token !== null)
      .map((token) => ({
        hash: bytea(tokenHash(token)),
        game_id: game.id,
        seat: seat.seat,
        pending: seat.pendingEmail !== null,
      })),
  );
}

export function turnRows({ game, turns, turnKey }: KeyedChange): object[] {
  return turns.map((turn, index) => {
    const key = index === 0 ? turnKey : undefined;
    return {
      game_id: game.id,
      turn_number: turn.number,
      seat: turn.seat,
      kind: turn.kind,
      played_by: turn.playedBy,
      played_at: turn.playedAt,
      from_cell: turn.fromCell,
      to_cell: turn.toCell,
      client_seed: turn.clientSeed ?? undefined,
      hash: bytea(turn.hash),
      on_behalf: turn.onBehalf || undefined,
      idempotency_key: key && bytea(key.key),
      request_hash: key && bytea(key.request),
      caller: key?.caller,
      follow_ups: key && turns.length - 1,
      due_at: key && time(dueAtOf(game)),
    };
  });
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
      card: move.card ?? undefined,
      effects: move.effects,
    })),
  );
}

export function outboxRows({ game, events, at }: GameChange): object[] {
  const payload: GameEventsJob = { events };
  return events.length === 0
    ? []
    : [{ topic: GAME_EVENTS, owner: game.hostId ?? '', game_id: game.id, payload, run_at: at.toISOString() }];
}
