import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../../../access/index.js';
import { GameQueries } from '../../../games/index.js';
import { after, Clock, Problem } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { KEPT, type Entry, type Webhook } from '../webhook.js';
import { WebhooksService } from '../webhooks.service.js';
import { FeedWatcher } from './feed-watcher.js';
import type { FeedPageDto, FeedQueryDto } from './feed.dto.js';
import { FeedRepository } from './feed.repository.js';
import { MessageWriter } from './message-writer.js';

/** A page of turns with long runs of bonus throws ends here. */
const THROWS_IN_PAGE = 10_000;

@Injectable()
export class FeedService {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly feeds: FeedRepository,
    private readonly watcher: FeedWatcher,
    private readonly games: GameQueries,
    private readonly clock: Clock,
  ) {}

  /** `beginWait` is called if the answer is to be held, and gives a signal for the reader's leaving. */
  async read(
    me: PlayerCaller,
    id: string,
    query: FeedQueryDto,
    beginWait: () => AbortSignal,
  ): Promise<FeedPageDto> {
    const cursor = query.after === '' ? undefined : query.after;
    const page = await this.pageAfter(await this.webhooks.require(me, id), cursor, query.limit);
    if (query.wait === 0 || page.items.length > 0 || page.next || page.missed) return page;
    await this.watcher.wait(id.toLowerCase(), BigInt(page.cursor), query.wait, beginWait());
    return this.pageAfter(await this.webhooks.require(me, id), page.cursor, query.limit);
  }

  private async pageAfter(webhook: Webhook, cursor: string | undefined, limit: number): Promise<FeedPageDto> {
    const start = await this.positionOf(webhook, cursor);
    const found = await this.entriesAfter(webhook, start ?? 0n, limit + 1);
    const entries = found.slice(0, limit);
    const writer = new MessageWriter(this.games, webhook, entries);

    const items: FeedPageDto['items'] = [];
    let read = 0;
    for (let throws = 0; read < entries.length && throws < THROWS_IN_PAGE; read++) {
      const game = await writer.gameOf(entries[read]);
      // A game that cannot be read must not hold up the others, so the page goes on, and says that it missed some.
      if (!game) continue;
      const message = await writer.messageOf(game, entries[read]);
      items.push({ id: entries[read].messageId, ...message });
      throws += message.data.turn?.moves.length ?? 0;
    }

    // The webhook was read before its entries, so all up to its last position had been committed by then.
    const reached = String(read > 0 ? entries[read - 1].position : webhook.lastPosition);
    return {
      items,
      next: read < found.length ? reached : null,
      cursor: reached,
      missed:
        items.length < read ||
        (cursor !== undefined && (start === null || (await this.hasLostAfter(webhook, start, found)))),
    };
  }

  private entriesAfter({ id }: Webhook, position: bigint, take: number): Promise<Entry[]> {
    return this.feeds.listAfter(id, position, after(this.clock.now(), -KEPT.for), take);
  }

  /** A feed loses its oldest entries first, so a gap after an entry that is kept is no loss: a repeat or a removed game left it. */
  private async hasLostAfter(webhook: Webhook, position: bigint, found: readonly Entry[]): Promise<boolean> {
    const firstOf = (entries: readonly Entry[]): bigint =>
      entries.at(0)?.position ?? webhook.lastPosition + 1n;
    return firstOf(found) > position + 1n && firstOf(await this.entriesAfter(webhook, 0n, 1)) > position;
  }

  /** Null for the id of an event that is no longer kept. */
  private async positionOf({ id, lastPosition }: Webhook, cursor = '0'): Promise<bigint | null> {
    if (cursor.startsWith('msg_')) return this.feeds.positionOf(id, cursor);
    if (BigInt(cursor) <= lastPosition) return BigInt(cursor);
    throw Problem.invalid('/after', phrase('feed-cursor-past-end'));
  }
}
