import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GAME_EVENT_TYPES, GAME_EVENTS, GameQueries, type Game, type GameEventsJob } from '../games/index.js';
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
  type NewJob,
  type Outcome,
} from '../platform/index.js';
import { audienceOf } from './audience.js';
import type { Channel, Notice } from './channel.js';
import { ListenersRepository } from './listeners.repository.js';

/** A batch has no more events than this, so that its statements stay short and no host waits long for the next. */
const MOST_EVENTS = 500;
/** How long a commit stands back for an earlier one of its game. */
const STAND_BACK = SECOND / 4;
/** About an hour of back-off, in which a game that cannot be read may be mended. */
const ATTEMPTS_WITHOUT_GAME = 12;

type CommitJob = Job<GameEventsJob>;

interface Commit {
  readonly game: Game;
  readonly job: CommitJob;
}

/** Decides who is told of each event, and hands that to the channels that reach them. */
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
    private readonly listeners: ListenersRepository,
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

    const followers = await this.tell(commits);
    return [...outcomes, ...commits.map(({ job }) => done(job, followers.get(job)))];
  }

  /** Gives the jobs that the channels make of each commit. */
  private async tell(commits: readonly Commit[]): Promise<Map<CommitJob, NewJob[]>> {
    const listeners = await this.listeners.find(
      [...new Set(commits.flatMap(playersIn))],
      [...new Set(commits.flatMap(({ game }) => game.seats.flatMap(({ email }) => email ?? [])))],
    );
    const channelsOf = new Map(listeners.map(({ id, channels }) => [id, channels]));
    const notices = commits.flatMap(({ game, job: commit }) => {
      const readersOf = audienceOf(game, listeners);
      return commit.payload.events.flatMap((event) =>
        readersOf(event).map((reader) => ({ game, commit, event, ...reader })),
      );
    });

    const followers = new Map(commits.map(({ job }): [CommitJob, NewJob[]] => [job, []]));
    for (const channel of this.channels) {
      const { name, reachesAddresses, wantsOverheard } = channel;
      const isGiven = ({ playerId, overhears, event }: Notice): boolean | undefined =>
        (playerId === null ? reachesAddresses : channelsOf.get(playerId)?.includes(name)) &&
        (wantsOverheard ?? !overhears) &&
        (reachesAddresses ?? !GAME_EVENT_TYPES[event.type].mailOnly);
      const given = notices.filter(isGiven);
      if (given.length > 0)
        await channel.deliver(given, ({ commit }, job) => followers.get(commit)?.push(job));
    }
    return followers;
  }
}

/** The players of the game, and any who have just left their seats. */
function playersIn({ game: { hostId, seats }, job }: Commit): string[] {
  return [{ playerId: hostId }, ...seats, ...job.payload.events].flatMap(({ playerId }) => playerId ?? []);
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
