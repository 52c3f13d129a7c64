import type { Game, GameEventsJob } from '../games/index.js';
import type { Job, NewJob } from '../platform/index.js';

/** Gives the jobs that the events of one commit cause in a channel. */
export type JobMaker = (game: Game, commit: Job<GameEventsJob>) => NewJob[];

/** A way of telling people what happened. It adds itself to `FanOut`, and consumes its own jobs from the outbox. */
export interface Channel {
  /** Reads, once for a whole batch of games, who can be reached in this way. */
  prepare(games: readonly Game[]): Promise<JobMaker>;
}
