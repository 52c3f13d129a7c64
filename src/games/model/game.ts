import { seatToken } from '../../access/index.js';
import type { Board, Cast, GameState, OnMiss, Setup } from '../../engine/index.js';
import type { RecordSetup } from '../../record/index.js';

export const GAME_STATUSES = ['waiting', 'active', 'finished', 'aborted'] as const;
export const SEAT_KINDS = ['guest', 'player', 'email', 'open', 'bot'] as const;
export const SEAT_STATUSES = ['open', 'invited', 'playing', 'finished', 'left'] as const;
export const MAIL_STATUSES = ['pending', 'sent', 'delayed', 'failed', 'unsubscribed'] as const;
export const VISIBILITIES = ['unlisted', 'public'] as const;

export type GameStatus = (typeof GAME_STATUSES)[number];
export type SeatKind = (typeof SEAT_KINDS)[number];
export type SeatStatus = (typeof SEAT_STATUSES)[number];
export type MailStatus = (typeof MAIL_STATUSES)[number];
export type Visibility = (typeof VISIBILITIES)[number];

/** Who sits in a seat. Where its piece stands is the engine's business. */
export interface Occupant {
  readonly kind: SeatKind;
  /** Null for an open seat, and after erasure. */
  readonly name: string | null;
  readonly playerId: string | null;
  readonly email: string | null;
  readonly accepted: boolean;
  readonly autopilot: boolean;
  /** Whether mail or a webhook could go to whoever sits here. */
  readonly listens: boolean;
}

export interface Seat extends Occupant {
  readonly seat: number;
  readonly linkVersion: number;
  readonly pendingEmail?: string | null;
  /** What became of the latest mail with this link. Null until one has been tried. */
  readonly mailStatus: MailStatus | null;
}

export const NOBODY: Occupant = {
  kind: 'open',
  name: null,
  playerId: null,
  email: null,
  accepted: false,
  autopilot: false,
  listens: false,
};

export interface Deadline {
  readonly seconds: number;
  readonly onMiss: OnMiss;
}

/** A game as it is stored, secrets included. Never send one: `views.ts` says what each caller may see. */
export interface Game extends Setup {
  readonly id: string;
  readonly version: number;
  readonly engine: number;
  /** Null once the host has been erased. */
  readonly hostId: string | null;
  readonly hostListens: boolean;
  readonly boardId: string;
  readonly board: Board;
  readonly name: string | null;
  readonly visibility: Visibility;
  readonly metadata: Readonly<Record<string, string>>;
  readonly commitment: string;
  readonly serverSeed: string;
  readonly linkSecret: string;
  readonly createdAt: Date;

  readonly seats: readonly Seat[];
  readonly status: GameStatus;
  readonly state: GameState;
  readonly winnerSeat: number | null;
  readonly mix: string;
  readonly lastHash: string;
  readonly deadline: Deadline | null;
  /** The latest time promised for the turn in hand. It outlasts a deadline that is lifted: see `dueAtOf`. */
  readonly promisedAt: Date | null;
  readonly remindAt: Date | null;
  readonly rematchId: string | null;
}

export function isOver({ status }: Game): boolean {
  return status === 'finished' || status === 'aborted';
}

export function lastTurnOf({ state }: Game): number {
  return state.nextTurn - 1;
}

export function dueAtOf({ deadline, promisedAt }: Game): Date | null {
  return deadline && promisedAt;
}

export function hasListeners({ hostListens, seats }: Game): boolean {
  return hostListens || seats.some(({ listens }) => listens);
}

export function seatStatusOf({ state }: Game, { seat, kind, accepted }: Seat): SeatStatus {
  const { status } = state.pieces[seat];
  if (status !== 'playing' || accepted) return status;
  return kind === 'open' ? 'open' : 'invited';
}

/** Null for a seat that no person plays. A player's seat has one for the links in their mail, and no answer shows it. */
export function seatTokenOf(
  { linkSecret }: Game,
  { seat, kind, playerId, linkVersion }: Seat,
): string | null {
  return kind === 'guest' || kind === 'email' || playerId !== null
    ? seatToken(linkSecret, seat, linkVersion)
    : null;
}

/** The token rides in the fragment, which a browser sends to no server and no proxy. */
export function playUrlOf(publicUrl: string, gameId: string, token: string): string {
  return `${publicUrl}/play/${gameId}#${token}`;
}

export function castOf({ seats, board }: Game): Cast {
  return { names: seats.map(({ name }) => name), deck: board.deck, labels: board.labels };
}

export function recordSetupOf({
  id,
  engine,
  seats,
  commitment,
  rules,
  dice,
  board,
}: Pick<Game, 'id' | 'engine' | 'seats' | 'commitment' | keyof Setup>): RecordSetup {
  return { gameId: id, engine, seatCount: seats.length, commitment, rules, dice, board };
}
