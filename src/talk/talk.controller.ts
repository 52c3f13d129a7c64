import { Body, Controller, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller } from '../access/index.js';
import { ApiIdempotencyKey, IdempotencyKey, markReplay, Operation } from '../platform/index.js';
import { MessageDto, MessagePageDto, MessagesQueryDto, PostMessageDto } from './message.dto.js';
import { MESSAGE_LIMITS } from './message.js';
import { TalkService } from './talk.service.js';

@ApiTags('games')
@Controller('games/:id/messages')
export class TalkController {
  constructor(private readonly talk: TalkService) {}

  @Post()
  @Operation({
    summary: 'Say something to the table',
    description:
      `For the host and accepted seats, each up to ${MESSAGE_LIMITS.perDay} times a day. ` +
      "A message shows in each seat's next mail, and causes no mail of its own. " +
      'A token, or a link that holds one, is stored as `[…]`.',
    token: 'any',
    body: { type: PostMessageDto, examples: { 'A warning': { text: 'Mind the snake, Ben' } } },
    status: 201,
    answer: MessageDto,
    problems: ['not-found', 'idempotency-key-reused', 'quota-exceeded'],
  })
  @ApiIdempotencyKey()
  async postMessage(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Body() input: PostMessageDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<MessageDto> {
    const message = markReplay(reply, await this.talk.post(id, caller, input, key));
    reply.header('location', `/games/${id}/messages?after=${message.id - 1}&limit=1`);
    return message;
  }

  @Get()
  @Operation({
    summary: 'List what was said at the table',
    description: 'For the host and accepted seats.',
    token: 'any',
    answer: MessagePageDto,
    problems: ['not-found', 'invalid-request'],
  })
  listMessages(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Query() query: MessagesQueryDto,
  ): Promise<MessagePageDto> {
    return this.talk.list(id, caller, query);
  }

  @Delete(':messageId')
  @Operation({
    summary: 'Take a message off the table',
    description: 'For its author and the host. Mail that has already left keeps it.',
    token: 'any',
    status: 204,
    problems: ['not-found'],
  })
  deleteMessage(
    @Param('id') id: string,
    @Param('messageId') messageId: string,
    @CurrentCaller() caller: Caller,
  ): Promise<void> {
    return this.talk.remove(id, caller, messageId);
  }
}
