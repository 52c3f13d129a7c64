import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GameQueries, type GameEvent } from '../../../games/index.js';
import { done, Outbox, SECOND, type Consumer, type Job, type Outcome } from '../../../platform/index.js';
import { FeedRepository } from '../feed/feed.repository.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { sendingJobOf } from './webhook-jobs.js';

interface OldDelivery {
  readonly webhookId: string;
  readonly messageId: string;
  readonly event: GameEvent;
}

/** Ladderpost 1.0 queued a job for each event of each webhook. This moves any that it left into their feeds. */
@Injectable()
export class OldDeliveries implements Consumer<OldDelivery>, OnModuleInit {
  readonly topic = 'webhook-deliveries';
  readonly batch = 200;
  readonly lanes = 1;
  readonly leaseMs = 15 * SECOND;

  constructor(
    private readonly outbox: Outbox,
    private readonly webhooks: WebhooksRepository,
    private readonly feeds: FeedRepository,
    private readonly games: GameQueries,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  /** All the jobs of a lane are for one webhook. */
  async handle(jobs: readonly Job<OldDelivery>[]): Promise<Outcome[]> {
    const webhook = await this.webhooks.find(jobs[0].payload.webhookId);
    if (!webhook?.enabled) return jobs.map((job) => done(job));

    const games = await this.games.findAll([...new Set(jobs.flatMap(({ gameId }) => gameId ?? []))]);
    await this.feeds.append(
      jobs.flatMap(({ id, gameId, createdAt, payload }) =>
        games
          .filter((game) => game.id === gameId)
          .map((game) => ({ ...payload, gameId: game.id, commitId: BigInt(id), occurredAt: createdAt })),
      ),
    );
    return jobs.map((job, index) => done(job, index === 0 ? [sendingJobOf(webhook)] : []));
  }
}
