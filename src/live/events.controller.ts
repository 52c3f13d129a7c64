import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiNoContentResponse, ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller } from '../access/index.js';
import { Operation, sendEvents } from '../platform/index.js';
import { EventsQueryDto, STREAM_EVENT_SCHEMA } from './events.dto.js';
import { EventsService } from './events.service.js';

@ApiTags('turns')
@Controller('games/:id/events')
export class EventsController {
  constructor(private readonly events: EventsService) {}

  @Get()
  @ApiHeader({
    name: 'Last-Event-ID',
    required: false,
    description: 'The number of the last turn that you have.',
    schema: { type: 'string', pattern: '^\\d*$' },
  })
  @ApiOkResponse({ content: { 'text/event-stream': { schema: STREAM_EVENT_SCHEMA } } })
  @ApiNoContentResponse({ description: 'The game is over, and you have all its turns.' })
  @Operation({
    summary: 'Follow a game as server-sent events',
    description:
      "Each event is a `StreamEvent`. A `turn` event has the turn as its data and the turn's number as its id. A `game` event has the game: on connecting, and when it changes in a way that its turns do not tell. The stream closes when the game ends or is removed.",
    token: 'none',
    problems: ['not-found', 'invalid-request'],
  })
  async streamEvents(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller | null,
    @Query() query: EventsQueryDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const stream = await this.events.open(
      id,
      caller,
      reply.request.headers['last-event-id']?.toString(),
      query,
    );
    sendEvents(reply, stream?.body);
  }
}
