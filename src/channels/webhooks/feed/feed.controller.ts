import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type PlayerCaller } from '../../../access/index.js';
import { beginLongWait, Operation } from '../../../platform/index.js';
import { FeedPageDto, FeedQueryDto } from './feed.dto.js';
import { FeedService } from './feed.service.js';

@ApiTags('webhooks')
@Controller('webhooks/:id/events')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  @Get()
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
