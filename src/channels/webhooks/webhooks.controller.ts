import { Body, Controller, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type PlayerCaller } from '../../access/index.js';
import { beginLongWait, located, Operation, PageQueryDto } from '../../platform/index.js';
import { FeedPageDto, FeedQueryDto } from './feed/feed.dto.js';
import { FeedService } from './feed/feed.service.js';
import { WEBHOOK_BODY_SCHEMA } from './feed/message.dto.js';
import {
  CreateWebhookDto,
  DeliveryDto,
  DeliveryPageDto,
  NewWebhookDto,
  WebhookDto,
  WebhookPageDto,
} from './webhook.dto.js';
import { WebhooksService } from './webhooks.service.js';

const POSTED_EVENT = {
  operationId: 'receiveEvent',
  summary: 'What the server posts to a webhook of the standard format',
  security: [],
  parameters: ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((name) => ({
    name,
    in: 'header' as const,
    required: true,
    description: 'As in Standard Webhooks.',
    schema: { type: 'string' },
  })),
  requestBody: { required: true, content: { 'application/json': { schema: WEBHOOK_BODY_SCHEMA } } },
  responses: {
    '2XX': { description: 'The event is delivered.' },
    410: { description: 'The webhook is disabled.' },
    default: { description: 'The event is tried again.' },
  },
};

@ApiTags('webhooks')
@Controller('webhooks')
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly feed: FeedService,
  ) {}

  @Post()
  @Operation({
    summary: 'Have the events of your games posted to a URL, or kept in a feed',
    description:
      'It covers every game that you host, sit in or are invited to, or the one that `gameId` names. A `url` is refused if it already gets the same games. Each event is a `WebhookBody`, signed and retried as Standard Webhooks says.',
    token: 'player',
    body: {
      type: CreateWebhookDto,
      examples: {
        'A feed, which needs no address': {},
        'A feed of some events': {
          events: ['turn.awaiting', 'game.finished'],
        },
      },
    },
    status: 201,
    answer: NewWebhookDto,
    problems: ['quota-exceeded'],
    callbacks: { event: { '{$request.body#/url}': { post: POSTED_EVENT } } },
  })
  async createWebhook(
    @CurrentCaller() me: PlayerCaller,
    @Body() input: CreateWebhookDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<NewWebhookDto> {
    return located(reply, '/webhooks', await this.webhooks.create(me, input));
  }

  @Get()
  @Operation({
    summary: 'List your webhooks',
    token: 'player',
    answer: WebhookPageDto,
    problems: ['invalid-request'],
  })
  listWebhooks(@CurrentCaller() me: PlayerCaller, @Query() query: PageQueryDto): Promise<WebhookPageDto> {
    return this.webhooks.list(me, query);
  }

  @Get(':id')
  @Operation({ summary: 'Read a webhook', token: 'player', answer: WebhookDto, problems: ['not-found'] })
  getWebhook(@CurrentCaller() me: PlayerCaller, @Param('id') id: string): Promise<WebhookDto> {
    return this.webhooks.get(me, id);
  }

  @Delete(':id')
  @Operation({
    summary: 'Delete a webhook, with its feed and its log',
    token: 'player',
    status: 204,
    problems: ['not-found'],
  })
  deleteWebhook(@CurrentCaller() me: PlayerCaller, @Param('id') id: string): Promise<void> {
    return this.webhooks.delete(me, id);
  }

  @Get(':id/deliveries')
  @Operation({
    summary: "List a webhook's attempts of the last 7 days",
    token: 'player',
    answer: DeliveryPageDto,
    problems: ['not-found', 'invalid-request'],
  })
  listDeliveries(
    @CurrentCaller() me: PlayerCaller,
    @Param('id') id: string,
    @Query() query: PageQueryDto,
  ): Promise<DeliveryPageDto> {
    return this.webhooks.deliveriesOf(me, id, query);
  }

  @Post(':id/test')
  @Operation({
    summary: 'Send a ping, and see how it went',
    description:
      'It is tried once, at once. If the receiver accepts it, a disabled webhook is enabled again, and all that waits is sent.',
    token: 'player',
    body: 'none',
    answer: DeliveryDto,
    problems: ['not-found'],
  })
  testWebhook(@CurrentCaller() me: PlayerCaller, @Param('id') id: string): Promise<DeliveryDto> {
    return this.webhooks.test(me, id);
  }

  @Get(':id/events')
  @Operation({
    summary: "Read a webhook's events of the last 7 days",
    description: 'Pass `cursor` back as `after` to get what came since. It never skips an event.',
    token: 'player',
    answer: FeedPageDto,
    problems: ['not-found', 'invalid-request'],
  })
  listWebhookEvents(
    @CurrentCaller() me: PlayerCaller,
    @Param('id') id: string,
    @Query() query: FeedQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPageDto> {
    reply.header('cache-control', 'no-store');
    return this.feed.read(me, id, query, () => beginLongWait(reply));
  }
}
