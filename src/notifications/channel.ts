import type { Game, GameEventsJob } from '../games/index.js';
import type { Job, NewJob } from '../platform/index.js';

/** The events of one commit, with their game as it is now. */
export interface Commit {
  readonly game: Game;
  readonly job: Job<GameEventsJob>;
}

/** Gives the jobs that the events of one commit cause in a channel. */
export type JobMaker = (game: Game, commit: Job<GameEventsJob>) => NewJob[];

/** A way of telling people what happened. It adds itself to `FanOut`, and consumes its own jobs from the outbox. */
export interface Channel {
  /**
   * Does what is done once for a whole batch, such as reading who can be reached. Each game's commits are
   * in order, and any of them can come twice.
   */
  prepare(games: readonly Game[], commits: readonly Commit[]): Promise<JobMaker>;
}
