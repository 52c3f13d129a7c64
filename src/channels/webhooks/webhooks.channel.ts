import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import { FanOut, type Channel, type Enqueue, type Notice } from '../../notifications/index.js';
import { sendingJobOf } from './delivery/webhook-jobs.js';
import { FeedWatcher } from './feed/feed-watcher.js';
import { FeedRepository } from './feed/feed.repository.js';
import { eventsOf, FORMATS } from './formats/formats.js';
import { isRaceNews } from './race-events.js';
import { covers, WEBHOOK_CHANNEL, type NewEntry, type Webhook } from './webhook.js';
import { WebhooksRepository } from './webhooks.repository.js';

/** Adds events to the feeds that they belong in, and asks for those feeds to be posted. */
@Injectable()
export class WebhooksChannel implements Channel {
  readonly name = WEBHOOK_CHANNEL;
  readonly wantsOverheard = true;

  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly feeds: FeedRepository,
    private readonly watcher: FeedWatcher,
    fanOut: FanOut,
  ) {
    fanOut.add(this);
  }

  async deliver(notices: readonly Notice[], enqueue: Enqueue): Promise<void> {
    const webhooks = await this.webhooks.enabledOf([
      ...new Set(notices.flatMap(({ playerId }) => playerId ?? [])),
    ]);
    const entries: NewEntry[] = [];
    for (const webhook of webhooks) {
      const wanted = notices.filter((notice) => wants(webhook, notice));
      entries.push(...wanted.map((notice) => entryOf(webhook, notice)));
      // One job posts all that waits.
      if (wanted.length > 0 && webhook.url) enqueue(wanted[0], sendingJobOf(webhook));
    }
    if (entries.length === 0) return;
    await this.feeds.append(entries);
    this.watcher.wake();
  }
}

/** Whether the webhook's owner has asked for such a notice. */
function wants(webhook: Webhook, { playerId, overhears, game, commit, event }: Notice): boolean {
  const { isChat } = FORMATS[webhook.format];
  return (
    playerId === webhook.playerId &&
    (!overhears || isChat) &&
    webhook.createdAt <= commit.createdAt &&
    covers(webhook, game) &&
    eventsOf(webhook).includes(event.type) &&
    (webhook.raceId === null || isRaceNews(event, isChat))
  );
}

function entryOf({ id: webhookId }: Webhook, { game, commit, event }: Notice): NewEntry {
  // The id is derived, so that a job which is done twice adds nothing the second time.
  const source = `${webhookId}/${game.id}/${commit.id}/${commit.payload.events.indexOf(event)}`;
  const messageId = `msg_${hash('sha256', source).slice(0, 32)}`;
  return {
    webhookId,
    messageId,
    gameId: game.id,
    commitId: BigInt(commit.id),
    event,
    occurredAt: commit.createdAt,
  };
}
