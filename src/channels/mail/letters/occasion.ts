import type { Game, GameEvent, Seat } from '../../../games/index.js';
import type { SealedTurn } from '../../../record/index.js';

/** All that a mail is written from, as it leaves. */
export interface Occasion {
  readonly game: Game;
  /** The reader's. Null for a host with no seat. A guest's mail is read by the host. */
  readonly seat: Seat | null;
  /** The game's next turn when the mail was caused. */
  readonly nextTurn: number;
  readonly hostName: string | null;
  /** The game's last turns, oldest first. */
  readonly recentTurns: readonly SealedTurn[];
  readonly now: Date;
}

export interface Wording {
  readonly tag: string;
  readonly heading: string;
  readonly opening: readonly (string | false | null)[];
  readonly button: string;
}

/** One kind of mail about a game. */
export interface GameMail {
  readonly event?: GameEvent['type'];
  /** A reader gets one of this kind in a while, and a later one waits. */
  readonly spaced?: true;
  /** A mail can wait for days, so it goes only if it is still true. */
  readonly holds: (occasion: Occasion) => boolean;
  readonly wording: (occasion: Occasion) => Wording;
}
