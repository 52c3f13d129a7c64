import type { Game, GameEvent, GameEventsJob } from '../games/index.js';
import type { Job, NewJob } from '../platform/index.js';
import type { Reader } from './audience.js';

/** One event, for one reader. */
export interface Notice extends Reader {
  readonly event: GameEvent;
  /** The job that holds the event, with the others of its commit. */
  readonly commit: Job<GameEventsJob>;
  /** As it is now. */
  readonly game: Game;
}

/** Adds a job to the outbox, once, even if the notice comes twice. */
export type Enqueue = (cause: Notice, job: NewJob) => void;

/** A way of telling people what happened. It adds itself to `FanOut`, which decides who is told what. */
export interface Channel {
  /** It is given the notices of the players for whom `setChannel` has switched this name on. */
  readonly name: string;
  /**
   * It is also given those of seats' addresses, and the `mailOnly` events. Only such a channel may send a
   * seat's link, and only to the seat's own address or player.
   */
  readonly reachesAddresses?: true;
  /** It is also given what its readers overhear, as for a chat room that follows the whole table. */
  readonly wantsOverheard?: true;
  /** Each game's notices are in order, and any of them can come twice. Slow work belongs in a job. */
  deliver(notices: readonly Notice[], enqueue: Enqueue): Promise<void> | void;
}
