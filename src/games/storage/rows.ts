import { tokenHash } from '../../access/index.js';
import { diceCaveats } from '../../engine/index.js';
import type { RequestKey } from '../../platform/index.js';
import { awaitedSeatsOf, dueAtOf } from '../model/awaited.js';
import type { GameChange } from '../model/game-draft.js';
import { GAME_EVENTS, type GameEventsJob } from '../model/game-events.js';
import { pendingSeatTokenOf, seatTokenOf } from '../model/game.js';
import { GAME, PROGRESS, SEAT } from './columns.js';
import { rowOf, type Row } from './fields.js';

/** The key of the request that asked for a change's first turn. */
export interface TurnKey extends RequestKey {
  /** The seat that the caller holds, or `HOST`. */
  readonly caller: number;
}

export interface KeyedChange extends GameChange {
  readonly turnKey?: TurnKey | undefined;
}

const bytea = (hex: string): string => `\\x${hex}`;
const time = (date: Date | null): string | undefined => date?.toISOString();

/** Columns that no `Game` holds. Every change works them out, so that queries can find games by them. */
export const SEARCH_COLUMNS: Readonly<Record<string, (change: GameChange) => unknown>> = {
  wake_at: ({ wakeAt }) => time(wakeAt),
  awaited_seats: ({ game }) => awaitedSeatsOf(game),
};

/** The columns of `games` that every change writes. */
export function progressRow(change: GameChange): Row {
  const row = rowOf(PROGRESS, change.game, { id: change.game.id });
  for (const name in SEARCH_COLUMNS) row[name] = SEARCH_COLUMNS[name](change);
  return row;
}

export function gameRow(change: GameChange, key: RequestKey | undefined): Row {
  return rowOf(GAME, change.game, {
    fair_dice: diceCaveats(change.game.dice).length === 0,
    idempotency_key: key && bytea(key.key),
    request_hash: key && bytea(key.request),
    ...progressRow(change),
  });
}

export function seatRows({ game, seats }: GameChange): Row[] {
  return seats.map((seat) =>
    // A player's name stands only in the player's own row, where erasure finds it.
    rowOf(SEAT, seat.kind === 'player' ? { ...seat, name: null } : seat, {
      game_id: game.id,
      game_status: game.status,
      external_host_id: seat.externalId === null ? undefined : game.hostId,
    }),
  );
}

export function tokenRows({ game, seats }: GameChange): object[] {
  return seats.flatMap((seat) =>
    [seatTokenOf(game, seat), pendingSeatTokenOf(game, seat)]
      .filter((token) => token !== null)
      .map((token) => ({
        hash: bytea(tokenHash(token)),
        game_id: game.id,
        seat: seat.seat,
        state: seat.mail.state === 'moving' ? 'contested' : 'active',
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
      chasers: turn.chasers,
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
