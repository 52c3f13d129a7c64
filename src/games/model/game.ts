import { seatToken } from '../../access/index.js';
import type { Character } from '../../drawing/index.js';
import {
  narration,
  whyAnyBeaten,
  type Board,
  type NarrationContext,
  type GameState,
  type OnMiss,
  type Setup,
  type Turn,
  type TurnNotes,
} from '../../engine/index.js';
import type { Seatable } from '../../players/index.js';
import type { RecordSetup, SealedTurn } from '../../record/index.js';
import type { Language, Words } from '../../words/index.js';
import type { SeatMail } from './seat-mail.js';

export const GAME_STATUSES = ['waiting', 'active', 'finished', 'aborted'] as const;
export const SEAT_KINDS = ['guest', 'player', 'email', 'open', 'bot'] as const;
export const SEAT_STATUSES = ['open', 'invited', 'playing', 'finished', 'left'] as const;
export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export const WAYS_OUT = ['resigned', 'taken-out', 'deadline', 'misses', 'absent'] as const;
export const VISIBILITIES = ['unlisted', 'public'] as const;

/** Stands for the host wherever a seat's number is stored, since a host need not have a seat. */
export const HOST = -1;

export type GameStatus = (typeof GAME_STATUSES)[number];
export type SeatKind = (typeof SEAT_KINDS)[number];
export type SeatStatus = (typeof SEAT_STATUSES)[number];
export type WayOut = (typeof WAYS_OUT)[number];
export type Weekday = (typeof WEEKDAYS)[number];
export type Visibility = (typeof VISIBILITIES)[number];

/** Who sits in a seat. Where its piece stands is the engine's business. */
export interface Occupant {
  readonly kind: SeatKind;
  /** Null for an open seat, and after erasure. */
  readonly name: string | null;
  readonly playerId: string | null;
  readonly email: string | null;
  /** The host's own name for this person. */
  readonly externalId: string | null;
  readonly accepted: boolean;
  readonly autopilot: boolean;
  /** No deadline runs against this seat until it has played once. */
  readonly spared: boolean;
  /** Whether mail or a webhook could go to whoever sits here. */
  readonly listens: boolean;
  /** Chosen for this seat. See `localeOf`. */
  readonly language: Language | null;
  readonly timeZone: string | null;
  readonly playerLanguage: Language | null;
  readonly playerTimeZone: string | null;
  /** The one that they picked for a new game. */
  readonly character?: Character | undefined;
}

export interface Seat extends Occupant {
  readonly seat: number;
  /** What its piece looks like. No other seat has the same, and it is outside the hashes. */
  readonly character: Character;
  readonly linkVersion: number;
  /** Changed by `GameDraft.changeMail`. */
  readonly mail: SeatMail;
  /** The version of the latest link that was mailed to a new address. It is never given out again. */
  readonly pendingLinkVersion: number;
  /** When the host is to be told that the invitation has had no answer. */
  readonly answerBy: Date | null;
  /** Who declined this seat, while it stays open. `key` is how erasure finds the name. */
  readonly declined: { readonly name: string; readonly key: string } | null;
  /** How much of its allowance of pauses the holder has used. */
  readonly pausedSeconds: number;
  readonly leftBecause: WayOut | null;
}

export const NO_LOCALE = { language: null, timeZone: null, playerLanguage: null, playerTimeZone: null };

export const NOBODY: Occupant = {
  kind: 'open',
  name: null,
  playerId: null,
  email: null,
  externalId: null,
  accepted: false,
  autopilot: false,
  spared: false,
  listens: false,
  ...NO_LOCALE,
};

/** A player who has yet to accept. */
export function seatedPlayer({ id, name, listens, language, timeZone }: Seatable): Occupant {
  return {
    ...NOBODY,
    kind: 'player',
    playerId: id,
    name,
    listens,
    playerLanguage: language,
    playerTimeZone: timeZone,
  };
}

export interface Deadline {
  readonly seconds: number;
  readonly onMiss: OnMiss;
  /** The clock stands still on these days, in the game's time zone. */
  readonly restDays: readonly Weekday[];
}

export interface Pause {
  readonly until: Date;
  /** The seat that may end it besides the host. */
  readonly by: number | null;
  /** The words of whoever paused it. Like table talk, they are for the table alone and go with their author. */
  readonly reason: string | null;
}

/** A game as it is stored, secrets included. Never send one: `views.ts` says what each caller may see. */
export interface Game extends Setup {
  readonly id: string;
  readonly version: number;
  readonly engine: number;
  /** Null once the host has been erased. */
  readonly hostId: string | null;
  readonly hostListens: boolean;
  /** The module above `games` that made this game and reviews each change to it: see `GameManagers`. */
  readonly manager: string | null;
  readonly boardId: string;
  readonly board: Board;
  readonly name: string | null;
  readonly visibility: Visibility;
  /** It was public and has been unlisted, or follows such a game, so strangers may know its id. */
  readonly wasPublic: boolean;
  readonly metadata: Readonly<Record<string, string>>;
  readonly timeZone: string;
  readonly commitment: string;
  /** Set by a restore: the server seed may be known, and a client's seed could then choose any throw. */
  readonly clientSeedsIgnored: boolean;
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
  readonly pause: Pause | null;
  readonly startedAt: Date | null;
  readonly endedAt: Date | null;
  /** The `sequence` of the latest event. */
  readonly lastEvent: number;
  readonly rematchId: string | null;
  /** JSON of the manager's own. No view shows it. */
  readonly managerState: unknown;
}

export function isOver({ status }: Game): boolean {
  return status === 'finished' || status === 'aborted';
}

export function lastTurnOf({ state }: Game): number {
  return state.nextTurn - 1;
}

export function rollsByItself({ kind, autopilot }: Occupant): boolean {
  return kind === 'bot' || autopilot;
}

/** Whether a seat shares in table talk. The token of an erased seat still names the seat, but nobody sits there. */
export function isAtTable({ accepted, name }: Occupant): boolean {
  return accepted && name !== null;
}

/** Whether a turn counts against its host's allowance of bots' turns. A deadline's never does. */
export function isServerRoll({ playedBy }: Turn): boolean {
  return playedBy === 'bot' || playedBy === 'autopilot';
}

export function hasListeners({ hostListens, seats }: Game): boolean {
  return hostListens || seats.some(({ listens }) => listens);
}

export function seatStatusOf({ state }: Game, { seat, kind, accepted }: Seat): SeatStatus {
  const { status } = state.pieces[seat];
  if (status !== 'playing' || accepted) return status;
  return kind === 'open' ? 'open' : 'invited';
}

/** Null for a seat that no person plays. A player's seat has one for the links in their mail. */
export function seatTokenOf(
  { linkSecret }: Game,
  { seat, kind, playerId, linkVersion }: Seat,
): string | null {
  return kind === 'guest' || kind === 'email' || playerId !== null
    ? seatToken(linkSecret, seat, linkVersion)
    : null;
}

/** The token of the link that was mailed to the address that a seat is moving to; null if it is not moving. */
export function pendingSeatTokenOf(
  { linkSecret }: Game,
  { seat, mail, pendingLinkVersion }: Seat,
): string | null {
  return mail.state === 'moving' ? seatToken(linkSecret, seat, pendingLinkVersion) : null;
}

/** The token rides in the fragment, which a browser sends to no server and no proxy. */
export function playUrlOf(publicUrl: string, gameId: string, token: string): string {
  return `${publicUrl}/play/${gameId}#${token}`;
}

/**
 * The game as a seat, the `HOST` or (for null) anyone may be shown it. Someone who is invited to a public game
 * has not agreed to be listed, so until they accept only they and the host see who they are.
 */
export function asSeenBy(game: Game, viewer: number | null): Game {
  if (viewer === HOST) return game;
  if (game.pause?.reason && (viewer === null || !isAtTable(game.seats[viewer])))
    game = { ...game, pause: { ...game.pause, reason: null } };
  if (game.visibility !== 'public' && !game.wasPublic) return game;
  const seats = game.seats.map((seat) =>
    seat.accepted || seat.seat === viewer ? seat : { ...seat, name: null, playerId: null },
  );
  return { ...game, seats };
}

/** A turn as the service stores it. */
export type StoredTurn = SealedTurn & TurnNotes;

/** A turn in words, with the names of today. The last one explains a result that surprises. */
export function turnText(game: Game, turn: Turn & TurnNotes, words: Words): string {
  const context = narrationContextOf(asSeenBy(game, null));
  const endsRounds = game.rules.turnsPerRound && isOver(game) && turn.number === lastTurnOf(game);
  const why = endsRounds ? whyAnyBeaten(game.state.pieces, context.names) : [];
  return words.sayAll([...narration(turn, context), ...why]);
}

export function narrationContextOf({ seats, board, state, manager }: Game): NarrationContext {
  return {
    names: seats.map(({ name }) => name),
    deck: board.deck,
    labels: board.labels,
    pieces: state.pieces,
    missedTooMany: seats.map(({ leftBecause }) => leftBecause === 'misses'),
    unplaced: manager !== null,
  };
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
