import { Body, Controller, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import {
  ApiIdempotencyKey,
  ApiLanguage,
  askedLanguage,
  LanguageQuery,
  markReplay,
  Operation,
} from '../../platform/index.js';
import { plainWordsIn } from '../../words/index.js';
import { PlayedTurnDto, PlayTurnDto, TurnDto, TurnPageDto, TurnsQueryDto } from './turn.dto.js';
import { TurnGuard, type AdmittedRequest } from './turn.guard.js';
import { TurnsService } from './turns.service.js';

@ApiTags('turns')
@Controller('games/:id/turns')
export class TurnsController {
  constructor(private readonly turns: TurnsService) {}

  @Post()
  @ApiIdempotencyKey()
  @ApiLanguage()
  @ApiParam({ name: 'id', type: 'string' })
  @Operation({
    summary: 'Play one whole turn',
    description:
      'Bonus throws are included. In a game of rounds it plays all that the seat owes in this round. The turn is committed before the answer, with any that the server then plays.',
    token: 'any',
    guard: TurnGuard,
    body: {
      type: PlayTurnDto,
      optional: true,
      examples: {
        'Just roll': {},
        'With a seed of your own (an Idempotency-Key makes it safe to retry)': {
          clientSeed: 'any-fresh-text',
        },
      },
    },
    status: 201,
    answer: PlayedTurnDto,
    problems: [
      'not-found',
      'not-your-turn',
      'stale-turn',
      'game-not-started',
      'game-over',
      'task-pending',
      'idempotency-key-reused',
    ],
  })
  async playTurn(
    @Req() request: AdmittedRequest,
    @Body() input: PlayTurnDto,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const words = plainWordsIn(askedLanguage(request));
    const turn = markReplay(reply, await this.turns.play(request.turn, input, words));
    // Nest keeps a request that it answers itself until the next full garbage collection.
    reply.header('location', `/games/${turn.gameId}/turns/${turn.number}`).send(turn);
  }

  @Get()
  @Operation({
    summary: 'Read the log of turns',
    token: 'none',
    answer: TurnPageDto,
    problems: ['not-found', 'invalid-request'],
  })
  listTurns(@Param('id') id: string, @Query() query: TurnsQueryDto): Promise<TurnPageDto> {
    return this.turns.list(id, query);
  }

  @Get(':number')
  @ApiParam({ name: 'number', type: 'integer' })
  @Operation({
    summary: 'Read one turn',
    token: 'none',
    answer: TurnDto,
    problems: ['not-found', 'invalid-request'],
  })
  getTurn(
    @Param('id') id: string,
    @Param('number') number: string,
    @Query() { language }: LanguageQuery,
  ): Promise<TurnDto> {
    return this.turns.get(id, number, plainWordsIn(language));
  }
}
