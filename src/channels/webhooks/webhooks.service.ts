import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { PlayerCaller } from '../../access/index.js';
import { GameQueries, heldSeat, isHost } from '../../games/index.js';
import {
  Clock,
  Config,
  HOUR,
  isId,
  newId,
  Outbox,
  pageOf,
  Problem,
  SECOND,
  type PageQueryDto,
} from '../../platform/index.js';
import { entryOf, RacesService } from '../../races/index.js';
import { phrase, wordsIn } from '../../words/index.js';
import { DeliveriesRepository } from './delivery/deliveries.repository.js';
import { QueueRepository } from './delivery/queue.repository.js';
import { WebhookClient } from './delivery/webhook-client.js';
import { FORMATS, saysGone } from './formats/formats.js';
import {
  deliveryView,
  webhookView,
  type CreateWebhookDto,
  type DeliveryDto,
  type DeliveryPageDto,
  type NewWebhookDto,
  type WebhookDto,
  type WebhookPageDto,
} from './webhook.dto.js';
import { HEALTHY, isAccepted, overlaps, type Webhook } from './webhook.js';
import { WebhooksRepository } from './webhooks.repository.js';

@Injectable()
export class WebhooksService {
  constructor(
    private readonly webhooks: WebhooksRepository,
    private readonly deliveries: DeliveriesRepository,
    private readonly queue: QueueRepository,
    private readonly games: GameQueries,
    private readonly races: RacesService,
    private readonly outbox: Outbox,
    private readonly client: WebhookClient,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async create(
    me: PlayerCaller,
    { url = '', gameId, raceId, format = 'standard', language, events }: CreateWebhookDto,
  ): Promise<NewWebhookDto> {
    const webhook = {
      id: newId(),
      playerId: me.id,
      url,
      gameId: gameId === undefined ? null : await this.requireOwnGame(me, gameId),
      raceId: raceId === undefined ? null : await this.requireOwnRace(me, raceId),
      format,
      language: language ?? (FORMATS[format].isChat ? me.language : 'en'),
      events: events ? [...new Set(events)] : null,
      secret: `whsec_${randomBytes(32).toString('base64')}`,
      enabled: true,
      createdAt: this.clock.now(),
      lastPosition: 0n,
      ...HEALTHY,
    };
    const most = this.config.rateLimit === 0 ? Infinity : this.config.quotas.webhooks;
    await this.webhooks.insert(me, webhook, (others) => {
      const twin = others.find((other) => overlaps(other, webhook));
      if (twin) throw Problem.invalid('/url', phrase('webhook-duplicate', { id: twin.id }));
      // Waiting frees nothing, but every 429 names a time.
      const wait = { retryAfterSeconds: HOUR / SECOND };
      if (others.length >= most) throw new Problem('quota-exceeded', phrase('webhook-quota', { most }), wait);
    });
    return { ...webhookView(webhook), secret: webhook.secret };
  }

  async list(me: PlayerCaller, query: PageQueryDto): Promise<WebhookPageDto> {
    return pageOf((await this.webhooks.listOf(me.id, query)).map(webhookView), query.limit);
  }

  async get(me: PlayerCaller, id: string): Promise<WebhookDto> {
    return webhookView(await this.require(me, id));
  }

  async delete(me: PlayerCaller, id: string): Promise<void> {
    await this.webhooks.delete(await this.require(me, id));
  }

  async deliveriesOf(me: PlayerCaller, id: string, query: PageQueryDto): Promise<DeliveryPageDto> {
    const webhook = await this.require(me, id);
    return pageOf((await this.deliveries.listOf(webhook.id, query)).map(deliveryView), query.limit);
  }

  async test(me: PlayerCaller, id: string): Promise<DeliveryDto> {
    const webhook = await this.require(me, id);
    if (!webhook.url) throw Problem.invalid('', phrase('webhook-has-no-url', { id: webhook.id }));
    const { record } = await this.client.post(webhook, {
      messageId: `msg_${randomBytes(16).toString('hex')}`,
      type: 'ping',
      body: FORMATS[webhook.format].pingBody(wordsIn(webhook.language), this.clock.now()),
    });
    const delivery = { ...record, gameId: null, attempt: 1, retryAt: null };
    await this.deliveries.add(webhook.id, [delivery]);
    if (webhook.enabled ? saysGone(webhook, delivery.status) : isAccepted(delivery))
      await this.webhooks.setEnabled(webhook, !webhook.enabled);
    if (isAccepted(delivery)) {
      await this.queue.resume(webhook, this.clock.now());
      this.outbox.wake();
    }
    return deliveryView(delivery);
  }

  /** Another player's webhook is a 404, so that its id tells nothing. */
  async require(me: PlayerCaller, id: string): Promise<Webhook> {
    const webhook = isId(id) ? await this.webhooks.find(id) : null;
    if (webhook?.playerId !== me.id) throw new Problem('not-found', phrase('no-such-webhook'));
    return webhook;
  }

  private async requireOwnGame(me: PlayerCaller, id: string): Promise<string> {
    const game = await this.games.find(id);
    if (!game || !(isHost(game, me) || heldSeat(game, me)))
      throw Problem.invalid('/gameId', phrase('webhook-game-not-yours'));
    if (entryOf(game)) throw Problem.invalid('/gameId', phrase('webhook-game-in-race'));
    return game.id;
  }

  private async requireOwnRace(me: PlayerCaller, id: string): Promise<string> {
    const race = await this.races.find(id);
    if (race?.hostId === me.id) return race.id;
    throw Problem.invalid('/raceId', phrase('webhook-race-not-yours'));
  }
}
