import { Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../../platform/index.js';
import { UnsubscribeQueryDto, UnsubscriptionDto } from './unsubscribe.dto.js';
import { UnsubscribeService } from './unsubscribe.service.js';

@ApiTags('mail')
@Controller('unsubscribe/:code')
export class UnsubscribeController {
  constructor(private readonly subscriptions: UnsubscribeService) {}

  @Get('status')
  @Operation({
    summary: 'Tell whether mail to an address is on',
    token: 'none',
    answer: UnsubscriptionDto,
    problems: ['not-found'],
  })
  getUnsubscription(@Param('code') code: string): Promise<UnsubscriptionDto> {
    return this.subscriptions.get(code);
  }

  @Post()
  @Operation({
    summary: 'Stop the mail of all games to an address, or of one',
    description:
      'The link is in every mail of a game. Any body will do (RFC 8058). Games go on, and their links still work.',
    token: 'none',
    answer: UnsubscriptionDto,
    problems: ['not-found', 'invalid-request'],
  })
  unsubscribe(@Param('code') code: string, @Query() query: UnsubscribeQueryDto): Promise<UnsubscriptionDto> {
    return this.subscriptions.unsubscribe(code, query.scope);
  }

  @Delete()
  @Operation({
    summary: 'Start the mail again',
    description: 'Each seat of the address in a game that is not over is mailed its link.',
    token: 'none',
    status: 204,
    problems: ['not-found'],
  })
  resubscribe(@Param('code') code: string): Promise<void> {
    return this.subscriptions.resubscribe(code);
  }
}
