import { Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../../platform/index.js';
import { UnsubscriptionDto } from './unsubscribe.dto.js';
import { UnsubscribeService } from './unsubscribe.service.js';

@ApiTags('mail')
@Controller('unsubscribe/:code')
export class UnsubscribeController {
  constructor(private readonly subscriptions: UnsubscribeService) {}

  @Post()
  @Operation({
    summary: 'Stop all mail about games to an address',
    description:
      'The link is in every mail of a game. Any body will do (RFC 8058). Games go on, and their links still work.',
    token: 'none',
    answer: UnsubscriptionDto,
    problems: ['not-found'],
  })
  unsubscribe(@Param('code') code: string): Promise<UnsubscriptionDto> {
    return this.subscriptions.unsubscribe(code);
  }

  @Delete()
  @Operation({ summary: 'Start the mail again', token: 'none', status: 204, problems: ['not-found'] })
  resubscribe(@Param('code') code: string): Promise<void> {
    return this.subscriptions.resubscribe(code);
  }
}
