import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GAME_EVENTS, GameQueries, type GameEventsJob } from '../games/index.js';
import {
  after,
  Clock,
  done,
  Outbox,
  OutboxRepository,
  postponed,
  retried,
  SECOND,
  type Consumer,
  type Job,
  type Outcome,
} from '../platform/index.js';
import type { Channel, Commit } from './channel.js';

/** A batch has no more events than this, so that its statements stay short and no host waits long for the next. */
const MOST_EVENTS = 500;
/** How long a commit stands back for an earlier one of its game. */
const STAND_BACK = SECOND / 4;
/** About an hour of back-off, in which a game that cannot be read may be mended. */
const ATTEMPTS_WITHOUT_GAME = 12;

type CommitJob = Job<GameEventsJob>;

/** Turns the events of each commit into the jobs of each channel, so that each fails alone. */
@Injectable()
export class FanOut implements Consumer<GameEventsJob>, OnModuleInit {
  readonly topic = GAME_EVENTS;
  readonly batch = 100;
  readonly lanes = 1;
  readonly leaseMs = 15 * SECOND;

  private readonly channels: Channel[] = [];

  constructor(
    private readonly outbox: Outbox,
    private readonly jobs: OutboxRepository,
    private readonly games: GameQueries,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  add(channel: Channel): void {
    this.channels.push(channel);
  }

  async handle(claimed: readonly CommitJob[]): Promise<Outcome[]> {
    const jobs = firstBatchOf(claimed);
    const [games, firstOthers] = await Promise.all([
      this.games.findAll([...new Set(jobs.flatMap(({ gameId }) => gameId ?? []))]),
      this.jobs.firstOthers(GAME_EVENTS, jobs),
    ]);

    const now = this.clock.now();
    const outcomes: Outcome[] = [];
    const commits: Commit[] = [];
    // A game's commits are made one after another, so the ids of their jobs are in their order.
    for (const job of jobs.toSorted((a, b) => Number(a.id) - Number(b.id))) {
      const game = games.find(({ id }) => id === job.gameId);
      const overtakes = BigInt(job.id) > (firstOthers.get(job.gameId) ?? Infinity);
      if (!game) outcomes.push(job.attempts < ATTEMPTS_WITHOUT_GAME ? retried(job, now) : done(job));
      else if (overtakes) outcomes.push(postponed(job, after(now, STAND_BACK)));
      else commits.push({ game, job });
    }

    const makers = await Promise.all(this.channels.map((channel) => channel.prepare(games, commits)));
    for (const { game, job } of commits)
      outcomes.push(
        done(
          job,
          makers.flatMap((jobsOf) => jobsOf(game, job)),
        ),
      );
    return outcomes;
  }
}

/** A host whose next commit does not fit waits for the next batch, and smaller commits of other hosts go by. */
function firstBatchOf(jobs: readonly CommitJob[]): CommitJob[] {
  const waiting = new Set<string>();
  let events = 0;
  return jobs.filter(({ owner, payload }) => {
    if (events > 0 && events + payload.events.length > MOST_EVENTS) waiting.add(owner);
    if (waiting.has(owner)) return false;
    events += payload.events.length;
    return true;
  });
}
