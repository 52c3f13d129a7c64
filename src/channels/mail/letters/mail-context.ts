import { seatLabel } from '../../../engine/index.js';
import {
  awaitedSeatsOf,
  seatStatusOf,
  type Game,
  type GameEventType,
  type Said,
  type Seat,
  type StoredTurn,
} from '../../../games/index.js';
import type { Entry, Race, RaceStatus, Submission, TaskDto } from '../../../races/index.js';
import type { Message } from '../../../talk/index.js';
import {
  type Arguments,
  type Language,
  type MessageId,
  type Phrase,
  type Words,
} from '../../../words/index.js';

/** What brought a mail about. It waits in the outbox, so it holds no name or address. */
export interface Cause {
  /** The reader's seat. Null for a reader who has none. */
  readonly seat: number | null;
  /** The game's next turn at the time. */
  readonly nextTurn: number;
  /** Where it is given, the mail goes only while the seat has this link. */
  readonly linkVersion?: number | undefined;
  /** Given for the answer to a reply. */
  readonly said?: Said | undefined;
  /* The rest are from the event, if one caused the mail. */
  readonly sequence?: number | undefined;
  readonly about?: number | undefined;
  readonly playerId?: string | undefined;
  readonly turn?: number | undefined;
  readonly submissionId?: string | undefined;
}

/** How a race stands for one entrant. */
export interface RaceContext extends Pick<Race, 'name' | 'gate' | 'startsAt' | 'endsAt' | 'endedAt'> {
  readonly status: RaceStatus;
  readonly entry: Entry;
  readonly task: TaskDto | null;
  readonly place: number;
  readonly entrants: number;
  /** The try at a task that the mail is about. */
  readonly submission: Submission | undefined;
}

/** All that a mail is written from, as it leaves. */
export interface MailContext {
  readonly cause: Cause;
  /** A race's game goes by the name of its race. */
  readonly game: Game;
  readonly race: RaceContext | null;
  /** The reader's. A guest's mail is read by the host. */
  readonly seat: Seat | null;
  /** The seat that the event was about. */
  readonly about: Seat | null;
  /** The game's last turns, oldest first. */
  readonly recentTurns: readonly StoredTurn[];
  /** The turns that the reader's reply played. */
  readonly replyTurns: readonly StoredTurn[];
  /** The table talk that the reader's reply posted. */
  readonly posted: Message | null;
  /** Table talk that the reader has not been mailed. */
  readonly messages: readonly Message[];
  /** Read only for a mail that names the host. */
  readonly hostName: string | null;
  readonly now: Date;
  readonly language: Language;
  readonly words: Words;
}

/** A message that takes no arguments is given by its id alone. */
type Text = Phrase | { [Id in MessageId]: [] extends Arguments<Id> ? Id : never }[MessageId];

/** One that does not apply is false, null or empty. */
export type Paragraph = Text | readonly Phrase[] | false | null;

/** What a kind of mail says, in no language yet. */
export interface Wording {
  /** Stands in brackets before the subject. */
  readonly tag: Text;
  readonly heading: Text;
  readonly opening: readonly Paragraph[];
  /** The default is "Open the game". */
  readonly button?: Text | undefined;
  /** Where the button leads, if not to the game. */
  readonly path?: string;
}

/** One kind of mail about a game. */
export interface GameMail {
  /** Whoever is to be told of this event gets the mail. With none, something else queues it. */
  readonly event?: GameEventType;
  /**
   * The reader is not at the table, and so gets neither its talk nor a way to reply. They are found by the address
   * that the seat is moving to, or by the event's `playerId`.
   */
  readonly sentTo?: 'new-address' | 'former-player';
  /**
   * `spaced`: a later one of this kind waits a while. `answer`: it goes at once, and stands for a "your turn" that
   * is due. `capped`: a host can cause any number, so those past a day's share wait.
   */
  readonly pace?: 'spaced' | 'answer' | 'capped';
  /** A host can cause it for any player, so it counts as an invitation to their address. */
  readonly countsAsInvitation?: true;
  /** It tells a reader who has just unsubscribed how to undo that, so it goes all the same. */
  readonly confirmsStop?: true;
  /** It has the latest turns, the board and a receipt. */
  readonly board?: true;
  /** A mail can wait for days, so it goes only if it is still true. */
  readonly holds: (context: MailContext) => boolean;
  readonly wording: (context: MailContext) => Wording;
}

export function nameOf({ seats }: Game, seat: number | undefined): string | Phrase {
  const names = seats.map(({ name }) => name);
  return seatLabel(names, seat ?? 0);
}

export function isAwaited({ game, seat }: MailContext): boolean {
  return seat !== null && awaitedSeatsOf(game).includes(seat.seat);
}

export function isInvited({ game, seat }: MailContext): boolean {
  return seat !== null && game.status === 'waiting' && seatStatusOf(game, seat) === 'invited';
}
