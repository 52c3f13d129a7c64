import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GAME_EVENTS, type GameEventsJob } from '../games/game-events.js';
import { GameReader } from '../games/storage/game-reader.js';
import { SECOND } from '../platform/clock.js';
import { done, type Consumer, type Job, type Outcome } from '../platform/outbox/job.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { playersOf } from './audience.js';
import { mailJobsOf } from './mail/mail-jobs.js';
import { MailRepository } from './mail/mail.repository.js';
import { webhookJobsOf } from './webhooks/webhook-jobs.js';
import { WebhooksRepository } from './webhooks/webhooks.repository.js';

/** A batch ends once it has made this many jobs, so that its statement stays short. */
const MOST_FOLLOWERS = 1000;

/** Turns the events of each commit into a job for each mail and each webhook delivery, which then fail alone. */
@Injectable()
export class FanOut implements Consumer<GameEventsJob>, OnModuleInit {
  readonly topic = GAME_EVENTS;
  readonly batch = 200;
  readonly lanes = 1;
  readonly leaseMs = 15 * SECOND;

  constructor(
    private readonly outbox: Outbox,
    private readonly reader: GameReader,
    private readonly webhooks: WebhooksRepository,
    private readonly mail: MailRepository,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  async handle(jobs: readonly Job<GameEventsJob>[]): Promise<Outcome[]> {
    const games = await this.reader.requireAll([...new Set(jobs.flatMap(({ gameId }) => gameId ?? []))]);
    const playerIds = [...new Set(games.flatMap(playersOf))];
    const webhooks = await this.webhooks.enabledOf(playerIds);
    const confirmed = await this.mail.withConfirmedAddress(playerIds);

    const outcomes: Outcome[] = [];
    let made = 0;
    for (const job of jobs) {
      const game = games.find(({ id }) => id === job.gameId);
      const followers = game
        ? [...mailJobsOf(game, job.payload.events, confirmed), ...webhookJobsOf(game, job, webhooks)]
        : [];
      outcomes.push(done(job, followers));
      made += followers.length;
      if (made >= MOST_FOLLOWERS) break;
    }
    return outcomes;
  }
}
