import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { GameQueries } from '../../games/index.js';
import {
  Clock,
  DAY,
  done,
  HOUR,
  MINUTE,
  Outbox,
  retried,
  SECOND,
  type Consumer,
  type Job,
  type Outcome,
} from '../../platform/index.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import { MessageWriter } from './message-writer.js';
import { WebhookClient } from './webhook-client.js';
import { WEBHOOK_DELIVERIES, type WebhookJob } from './webhook-jobs.js';
import { GONE, isAccepted, type Delivery } from './webhook.js';
import { WebhooksRepository } from './webhooks.repository.js';

/** Before each retry. After the last, an event is given up. */
// prettier-ignore
const WAITS = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];
/** A batch starts no attempt after this long, so that it is settled well within its lease. */
const SHIFT = 2 * SECOND;

/** Delivers events to webhooks. A batch is for one webhook, and is logged and settled as one. */
@Injectable()
export class WebhookSender implements Consumer<WebhookJob>, OnModuleInit {
  readonly topic = WEBHOOK_DELIVERIES;
  readonly batch = 200;
  /** A lane that waits costs only a socket, so it takes a great many dead receivers to fill them. */
  readonly lanes = 500;
  readonly leaseMs = 20 * SECOND;
  /** By lane: when an attempt last ended with no answer. */
  private readonly unreachableAt = new LRUCache<string, Date>({ max: this.lanes });

  constructor(
    private readonly outbox: Outbox,
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly client: WebhookClient,
    private readonly games: GameQueries,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  async handle(jobs: readonly Job<WebhookJob>[], stopping: AbortSignal): Promise<Outcome[]> {
    const shiftEnds = performance.now() + SHIFT;
    const webhook = await this.webhooks.find(jobs[0].payload.webhookId);
    if (!webhook?.enabled) return jobs.map((job) => done(job));

    const writer = new MessageWriter(this.games, jobs);
    const outcomes: Outcome[] = [];
    const log: Delivery[] = [];
    for (const job of jobs) {
      // All that waited while the receiver could not be reached fails with it, without ten seconds spent on each.
      if (job.runAt <= (this.unreachableAt.get(job.lane) ?? 0)) {
        outcomes.push(this.afterFailure(job));
        continue;
      }
      const attempt = await this.client.post(webhook, await writer.messageOf(job), stopping);
      if (stopping.aborted && attempt.status === null) break;

      const settled = isAccepted(attempt) || attempt.status === GONE;
      const outcome = settled ? done(job) : this.afterFailure(job, attempt.waitMs);
      outcomes.push(outcome);
      log.push({ ...attempt, gameId: job.gameId, attempt: job.attempts + 1, retryAt: outcome.runAt });

      if (attempt.status === GONE) await this.webhooks.setEnabled(webhook, false);
      if (attempt.status === null) this.unreachableAt.set(job.lane, this.clock.now());
      if (attempt.status === GONE || performance.now() > shiftEnds) break;
    }
    await this.deliveries.add(webhook.id, log);
    return outcomes;
  }

  private afterFailure(job: Job, askedWaitMs = 0): Outcome {
    const waitMs = WAITS.at(job.attempts);
    if (waitMs === undefined) return done(job);
    return retried(job, this.clock.now(), Math.max(waitMs, Math.min(askedWaitMs, DAY)));
  }
}
