import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Operation } from '../../platform/http/operation.js';
import { ApiIdempotencyKey, markReplay } from '../idempotency.js';
import { PlayedTurnDto, PlayTurnDto, TurnDto, TurnPageDto, TurnsQueryDto } from './turn.dto.js';
import { Admitted, TurnGuard, type TurnRequest } from './turn.guard.js';
import { TurnsService } from './turns.service.js';

@ApiTags('turns')
@Controller('games/:id/turns')
export class TurnsController {
  constructor(private readonly turns: TurnsService) {}

  @Post()
  @ApiIdempotencyKey()
  @Operation({
    summary: 'Play one whole turn',
    description:
      'Bonus throws are included. The turn is committed before the answer, with any that the server then plays.',
    token: 'any',
    guard: TurnGuard,
    body: {
      type: PlayTurnDto,
      optional: true,
      examples: {
        'Just roll': {},
        'Safe to retry, with a seed of your own': { expectedTurn: 1, clientSeed: 'any-fresh-text' },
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
      'idempotency-key-reused',
    ],
  })
  async playTurn(
    @Param('id') id: string,
    @Admitted() request: TurnRequest,
    @Body() input: PlayTurnDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PlayedTurnDto> {
    const turn = markReplay(reply, await this.turns.play(id, request, input));
    reply.header('location', `/games/${turn.gameId}/turns/${turn.number}`);
    return turn;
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
  @Operation({ summary: 'Read one turn', token: 'none', answer: TurnDto, problems: ['not-found'] })
  getTurn(@Param('id') id: string, @Param('number') number: string): Promise<TurnDto> {
    return this.turns.get(id, number);
  }
}
