import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { setMaxListeners } from 'node:events';
import { after, Clock, SECOND } from '../clock.js';
import { Log } from '../log.js';
import { Metrics } from '../metrics/metrics.js';
import { Poller } from '../poller.js';
import { postponed, retried, type Consumer, type Job, type Outcome } from './job.js';
import { OutboxRepository } from './outbox.repository.js';

/** How soon a retry that falls due, or a job from another process, is found. An idle outbox makes no other query. */
const POLL_MS = SECOND;
/** How long work in hand may go on once the server is told to stop. */
const GRACE = 2 * SECOND;

interface Topic {
  readonly consumer: Consumer;
  readonly busyLanes: Set<string>;
  lastOwner?: string;
}

/** Does the jobs that were committed to the outbox, each at least once. Every instance runs one. */
@Injectable()
export class Outbox implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly topics: Topic[] = [];
  private readonly inHand = new Set<Promise<void>>();
  private readonly stopping = new AbortController();
  private poller?: Poller;

  constructor(
    private readonly jobs: OutboxRepository,
    private readonly clock: Clock,
    private readonly log: Log,
    metrics: Metrics,
  ) {
    metrics.gauge('outbox_age_seconds', 'How long the oldest due job has waited.', () =>
      this.oldestDueAgeSeconds(),
    );
    // Every request in flight listens for it.
    setMaxListeners(0, this.stopping.signal);
  }

  consume<Payload extends object>(consumer: Consumer<Payload>): void {
    this.topics.push({ consumer, busyLanes: new Set() });
  }

  /** Looks for jobs now. Call it once a job is committed. */
  wake(): void {
    this.poller?.wake();
  }

  /** How long the oldest due job has waited for an instance to take it. 0 when none is due. */
  async oldestDueAgeSeconds(): Promise<number> {
    const earliest = await this.jobs.earliestRunAt(this.topics.map(({ consumer }) => consumer.topic));
    return earliest ? Math.max(0, (this.clock.now().getTime() - earliest.getTime()) / SECOND) : 0;
  }

  onApplicationBootstrap(): void {
    this.poller = new Poller('outbox', POLL_MS, this.log, () => this.round());
    this.wake();
  }

  async beforeApplicationShutdown(): Promise<void> {
    const impatience = setTimeout(() => this.stopping.abort(), GRACE);
    await this.poller?.stop();
    await Promise.all(this.inHand);
    clearTimeout(impatience);
  }

  /** Starts work on what is due, and does not wait for it: that is why a slow lane delays no other. */
  private async round(): Promise<boolean> {
    const now = this.clock.now();
    const claims = this.topics
      .filter(({ consumer, busyLanes }) => busyLanes.size < consumer.lanes)
      .map(({ consumer: { topic, batch, leaseMs }, busyLanes, lastOwner }) => ({
        topic,
        batch,
        lastOwner,
        busyLanes: [...busyLanes],
        leaseUntil: after(now, leaseMs),
      }));
    const claimed = await this.jobs.claim(claims, now);
    for (const topic of this.topics) {
      const jobs = claimed.filter((job) => job.topic === topic.consumer.topic);
      // When every owner fits in a claim, the next starts one owner on: a consumer may get through only the first few jobs.
      const owners = [...new Set(jobs.map(({ owner }) => owner))];
      topic.lastOwner = owners.at(owners.length < topic.consumer.batch ? 0 : -1) ?? topic.lastOwner;
      for (const lane of new Set(jobs.map((job) => job.lane)))
        this.start(
          topic,
          lane,
          jobs.filter((job) => job.lane === lane),
        );
    }
    return claimed.length > 0;
  }

  private start({ consumer, busyLanes }: Topic, lane: string, jobs: readonly Job[]): void {
    const work = this.outcomesOf(consumer, jobs)
      .then((outcomes) => this.jobs.settle(outcomes))
      .catch((error: unknown) =>
        this.log.warn(
          'Outbox jobs could not be settled, and will be done again',
          { topic: consumer.topic },
          error,
        ),
      )
      .finally(() => {
        busyLanes.delete(lane);
        this.inHand.delete(work);
        // The lane may have more behind it, or have left followers.
        this.wake();
      });
    busyLanes.add(lane);
    this.inHand.add(work);
  }

  private async outcomesOf(consumer: Consumer, jobs: readonly Job[]): Promise<Outcome[]> {
    const { signal } = this.stopping;
    let outcomes: Outcome[] = [];
    try {
      outcomes = await consumer.handle(jobs, signal);
    } catch (error) {
      if (!signal.aborted) {
        this.log.warn('Outbox jobs failed, and will be tried again', { topic: consumer.topic }, error);
        return jobs.map((job) => retried(job, this.clock.now()));
      }
    }
    const byId = new Map(outcomes.map((outcome) => [outcome.id, outcome]));
    return jobs.map((job) => byId.get(job.id) ?? postponed(job, job.runAt));
  }
}
