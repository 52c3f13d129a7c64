import { Injectable } from '@nestjs/common';
import { hash } from 'node:crypto';
import type { Game } from '../../games/index.js';
import { FanOut, playersOf, type Channel, type Commit, type JobMaker } from '../../notifications/index.js';
import { isFor } from './audience.js';
import { sendingJobOf } from './delivery/webhook-jobs.js';
import { FeedWatcher } from './feed/feed-watcher.js';
import { FeedRepository } from './feed/feed.repository.js';
import type { NewEntry, Webhook } from './webhook.js';
import { WebhooksRepository } from './webhooks.repository.js';

/** Adds events to the feeds that they belong in, and asks for those feeds to be posted. */
@Injectable()
export class WebhooksChannel implements Channel {
  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly feeds: FeedRepository,
    private readonly watcher: FeedWatcher,
    fanOut: FanOut,
  ) {
    fanOut.add(this);
  }

  async prepare(_games: readonly Game[], commits: readonly Commit[]): Promise<JobMaker> {
    const entries: NewEntry[] = [];
    /** One job posts all that waits, so a webhook needs only the first commit's. */
    const firstJobs = new Map<Webhook, string>();
    const webhooks = await this.webhooks.enabledOf(commits.flatMap(concernedBy));
    for (const commit of commits) {
      const players = concernedBy(commit);
      for (const webhook of webhooks.filter(({ playerId }) => players.includes(playerId))) {
        const added = entriesOf(webhook, commit);
        entries.push(...added);
        if (added.length > 0 && webhook.url && !firstJobs.has(webhook)) firstJobs.set(webhook, commit.job.id);
      }
    }
    if (entries.length > 0) {
      await this.feeds.append(entries);
      this.watcher.wake();
    }
    return (_game, job) =>
      [...firstJobs].filter(([, id]) => id === job.id).map(([webhook]) => sendingJobOf(webhook));
  }
}

/** The players of the game, and any who have just left their seats. */
function concernedBy({ game, job }: Commit): string[] {
  return [...playersOf(game), ...job.payload.events.flatMap(({ playerId }) => playerId ?? [])];
}

function entriesOf(webhook: Webhook, { game, job }: Commit): NewEntry[] {
  if (webhook.createdAt > job.createdAt) return [];
  return job.payload.events.flatMap((event, index) => {
    if (!isFor(webhook, game, event)) return [];
    // The id is derived, so that a job which is done twice adds nothing the second time.
    const messageId = `msg_${hash('sha256', `${webhook.id}/${game.id}/${job.id}/${index}`).slice(0, 32)}`;
    return {
      webhookId: webhook.id,
      messageId,
      gameId: game.id,
      commitId: BigInt(job.id),
      event,
      occurredAt: job.createdAt,
    };
  });
}
