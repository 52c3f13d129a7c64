import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { HOUR, Log, Poller, Problem, SECOND, StreamSlots } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { FeedRepository } from './feed.repository.js';

const MOST_WAITS = 4;
/** How soon an event that another instance has added is seen. This instance's own are seen at once. */
const POLL_MS = SECOND;

interface Wait {
  readonly webhookId: string;
  readonly position: bigint;
  readonly end: () => void;
}

/** Holds readers of feeds until there is something to read. One query serves them all. */
@Injectable()
export class FeedWatcher implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly waits = new Set<Wait>();
  private poller?: Poller | undefined;

  constructor(
    private readonly feeds: FeedRepository,
    private readonly slots: StreamSlots,
    private readonly log: Log,
  ) {}

  /** Ends when the feed has gone past `position`, the time is up, the reader has gone or the server stops. */
  async wait(webhookId: string, position: bigint, seconds: number, readerGone: AbortSignal): Promise<void> {
    if (!this.poller || readerGone.aborted) return;
    if ([...this.waits].filter((wait) => wait.webhookId === webhookId).length >= MOST_WAITS)
      throw new Problem('rate-limited', phrase('feed-crowded', { most: MOST_WAITS }), {
        retryAfterSeconds: seconds,
      });

    const release = this.slots.take();
    await new Promise<void>((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.waits.delete(wait);
        resolve();
      };
      const wait = { webhookId, position, end };
      const timer = setTimeout(end, seconds * SECOND);
      readerGone.addEventListener('abort', end);
      this.waits.add(wait);
      this.wake();
    });
    release();
  }

  /** Looks now for what the readers wait for. */
  wake(): void {
    if (this.waits.size > 0) this.poller?.wake();
  }

  onApplicationBootstrap(): void {
    this.poller = new Poller(
      'feeds',
      () => (this.waits.size > 0 ? POLL_MS : HOUR),
      this.log,
      () => this.poll(),
    );
  }

  async beforeApplicationShutdown(): Promise<void> {
    const stopped = this.poller?.stop();
    this.poller = undefined;
    for (const { end } of this.waits) end();
    await stopped;
  }

  private async poll(): Promise<void> {
    const waits = [...this.waits];
    if (waits.length === 0) return;
    const lastPositions = await this.feeds.lastPositions(waits.map(({ webhookId }) => webhookId));
    for (const { webhookId, position, end } of waits) if (lastPositions.get(webhookId) !== position) end();
  }
}
