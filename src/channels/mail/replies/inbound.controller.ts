import { Controller, Post, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Operation } from '../../../platform/index.js';
import { ReceivedMailDto } from './inbound.dto.js';
import { INBOUND_PATH, InboundGuard } from './inbound.guard.js';
import { InboundService } from './inbound.service.js';

const EXAMPLE = 'From: gran@example.org\nTo: games+CODE@example.org\nSubject: Re: Your turn\n\nRoll!\n';

@ApiTags('mail')
@Controller()
export class InboundController {
  constructor(private readonly inbound: InboundService) {}

  @Post(INBOUND_PATH)
  @Operation({
    summary: 'Hand in a reply or a bounce',
    description:
      "For a mail server's pipe, or a provider. The bearer token is `INBOUND_SECRET`, and with none set this is a 404. " +
      'A 202 means that the message is dealt with, whatever came of it. After any other answer it is safe to send again.',
    token: 'any',
    guard: InboundGuard,
    status: 202,
    answer: ReceivedMailDto,
    problems: ['not-found', 'too-large'],
  })
  @ApiConsumes('message/rfc822')
  @ApiBody({
    description: 'The raw message, of up to 50 MiB, in any content type.',
    schema: { type: 'string' },
    examples: { 'A roll': { value: EXAMPLE } },
  })
  async receiveMail(@Req() { raw }: FastifyRequest): Promise<ReceivedMailDto> {
    // A refusal part of the way through must leave the connection open for its answer.
    return { outcome: await this.inbound.receive(raw.iterator({ destroyOnReturn: false })) };
  }
}
