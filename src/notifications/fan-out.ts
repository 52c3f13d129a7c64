import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GAME_EVENTS, GameQueries, type GameEventsJob } from '../games/index.js';
import {
  Clock,
  done,
  Outbox,
  retried,
  SECOND,
  type Consumer,
  type Job,
  type Outcome,
} from '../platform/index.js';
import type { Channel } from './channel.js';

/** A batch ends once it has made this many jobs, so that its statement stays short. */
const MOST_FOLLOWERS = 1000;
/** About an hour of back-off, in which a game that cannot be read may be mended. */
const ATTEMPTS_WITHOUT_GAME = 12;

/** Turns the events of each commit into a job for each message of each channel, so that each fails alone. */
@Injectable()
export class FanOut implements Consumer<GameEventsJob>, OnModuleInit {
  readonly topic = GAME_EVENTS;
  readonly batch = 200;
  readonly lanes = 1;
  readonly leaseMs = 15 * SECOND;

  private readonly channels: Channel[] = [];

  constructor(
    private readonly outbox: Outbox,
    private readonly games: GameQueries,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  add(channel: Channel): void {
    this.channels.push(channel);
  }

  async handle(jobs: readonly Job<GameEventsJob>[]): Promise<Outcome[]> {
    const games = await this.games.findAll([...new Set(jobs.flatMap(({ gameId }) => gameId ?? []))]);
    const makers = await Promise.all(this.channels.map((channel) => channel.prepare(games)));

    const outcomes: Outcome[] = [];
    let made = 0;
    for (const job of jobs) {
      const game = games.find(({ id }) => id === job.gameId);
      const followers = game ? makers.flatMap((jobsOf) => jobsOf(game, job)) : [];
      const settled = game || job.attempts >= ATTEMPTS_WITHOUT_GAME;
      outcomes.push(settled ? done(job, followers) : retried(job, this.clock.now()));
      made += followers.length;
      if (made >= MOST_FOLLOWERS) break;
    }
    return outcomes;
  }
}
