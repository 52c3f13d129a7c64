import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GameQueries } from '../../../games/index.js';
import {
  after,
  Clock,
  Config,
  done,
  Outbox,
  postponed,
  SECOND,
  type Consumer,
  type Job,
  type Outcome,
} from '../../../platform/index.js';
import { wordsIn } from '../../../words/index.js';
import { MessageWriter } from '../feed/message-writer.js';
import type { Message } from '../feed/message.dto.js';
import { FORMATS } from '../formats/formats.js';
import { RaceNews } from '../formats/race-news.js';
import type { Entry, Webhook } from '../webhook.js';
import { WebhooksRepository } from '../webhooks.repository.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import { QueueRepository } from './queue.repository.js';
import { latest } from './retries.js';
import { SendingRun, type RunReport, type WebhookBatch } from './sending-run.js';
import { WebhookClient, type Attempt } from './webhook-client.js';
import { WEBHOOK_SENDING, type SendingJob } from './webhook-jobs.js';

/** More entries than any one commit has, so that a chat's post is never split. */
const ENTRIES_IN_RUN = 300;
/** A race's chat gets all that waits as one message. This is several seconds of the largest race. */
const ENTRIES_IN_RACE_POST = 3000;

/** Posts what waits in webhooks' feeds. One instance at a time posts to a webhook, which keeps its events in order. */
@Injectable()
export class WebhookSender implements Consumer<SendingJob>, OnModuleInit {
  readonly topic = WEBHOOK_SENDING;
  readonly batch = 20;
  /** A lane that waits costs only its sockets, so it takes a great many dead receivers to fill them. */
  readonly lanes = 500;
  readonly leaseMs = 15 * SECOND;

  constructor(
    private readonly outbox: Outbox,
    private readonly webhooks: WebhooksRepository,
    private readonly queue: QueueRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly client: WebhookClient,
    private readonly games: GameQueries,
    private readonly raceNews: RaceNews,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  onModuleInit(): void {
    this.outbox.consume(this);
  }

  async handle(jobs: readonly Job<SendingJob>[], stopping: AbortSignal): Promise<Outcome[]> {
    const { webhookId } = jobs[0].payload;
    const leaseEnd = (): Date => after(this.clock.now(), this.leaseMs);
    const webhook = await this.queue.lease(webhookId, this.clock.now(), leaseEnd());
    if (!webhook) {
      // One job stays, in case the instance that has the lease dies.
      const exists = (await this.webhooks.find(webhookId)) !== null;
      return jobs.map((job, index) =>
        exists && index === 0 ? postponed(job, after(this.clock.now(), SECOND)) : done(job),
      );
    }

    // If a renewal fails, the worst that follows is that an event is sent twice.
    const renewal = setInterval(
      () => void this.queue.renewLease(webhookId, leaseEnd()).catch(() => undefined),
      this.leaseMs / 3,
    );
    const report = await this.postDue(webhook, stopping).finally(() => clearInterval(renewal));
    if (report?.receiver.kind === 'gone') await this.webhooks.setEnabled(webhook, false);
    await this.queue.release(webhook, report, this.clock.now());
    if (report) await this.deliveries.add(webhookId, report.log);
    return jobs.map((job) => done(job));
  }

  private async postDue(webhook: Webhook, stopping: AbortSignal): Promise<RunReport | null> {
    const now = this.clock.now();
    if (!webhook.enabled || latest(now, webhook.retryAt, webhook.heldUntil) > now) return null;
    const entries = await this.queue.due(
      webhook.id,
      now,
      isRaceChat(webhook) ? ENTRIES_IN_RACE_POST : ENTRIES_IN_RUN,
    );
    if (entries.length === 0) return null;

    const writer = new MessageWriter(this.games, webhook, entries);
    const post = async (batch: WebhookBatch): Promise<Attempt | null> => {
      const [{ messageId, event }] = batch.entries;
      const body = await this.bodyOf(webhook, writer, batch.entries);
      return body && this.client.post(webhook, { messageId, type: event.type, body }, stopping);
    };
    return new SendingRun(webhook, post, this.clock, stopping).run(batchesOf(webhook, entries));
  }

  /** Null if the game or the race cannot be read. */
  private async bodyOf(
    webhook: Webhook,
    writer: MessageWriter,
    entries: readonly Entry[],
  ): Promise<object | null> {
    const [format, words] = [FORMATS[webhook.format], wordsIn(webhook.language)];
    const { publicUrl } = this.config;
    if (webhook.raceId !== null && format.raceBodyOf) {
      const lines = await this.raceNews.linesOf(webhook.raceId, entries, words);
      const link = `${publicUrl}/screen/${webhook.raceId}`;
      return lines && format.raceBodyOf(lines, words.t('chat-watch', { link }));
    }
    const game = await writer.gameOf(entries[0]);
    if (!game) return null;
    const messages: Message[] = [];
    for (const entry of entries) messages.push(await writer.messageOf(game, entry));
    return format.bodyOf(messages, { game, link: `${publicUrl}/play/${game.id}`, words });
  }
}

function isRaceChat({ raceId, format }: Webhook): boolean {
  return raceId !== null && FORMATS[format].isChat;
}

function batchesOf(webhook: Webhook, entries: readonly Entry[]): WebhookBatch[] {
  const { isChat } = FORMATS[webhook.format];
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && (isRaceChat(webhook) || (isChat && last[0].commitId === entry.commitId))) last.push(entry);
    else groups.push([entry]);
  }
  // The last commit of a full run may have more entries to come.
  if (isChat && entries.length === ENTRIES_IN_RUN && groups.length > 1) groups.pop();
  return groups.map((group) => ({
    entries: group,
    attempts: group[0].attempts,
    retryAt: group[0].retryAt,
    accepted: false,
  }));
}
