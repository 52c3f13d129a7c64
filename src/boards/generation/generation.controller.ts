import { Body, Controller, Post, Query, Res } from '@nestjs/common';
import { ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type PlayerCaller } from '../../access/index.js';
import { located, Operation } from '../../platform/index.js';
import { DryRunGuard } from '../dry-run.guard.js';
import { BoardRecipeDto, GeneratedBoardDto, GenerateQueryDto } from './generation.dto.js';
import { GenerationService } from './generation.service.js';

const EXAMPLES = {
  'By difficulty': { difficulty: 'hard' },
  'By counts, around a snake placed by hand': { snakes: 6, ladders: 8, jumps: [{ from: 98, to: 28 }] },
  'For one lesson': { size: 64, targetMeanTurns: 15, seed: 'lesson 1' },
};

@ApiTags('boards')
@Controller('boards')
export class GenerationController {
  constructor(private readonly generation: GenerationService) {}

  @Post('generate')
  @Operation({
    summary: 'Have a board made',
    description: "It can always be finished with its rules and dice. Storing it needs a player's token.",
    token: 'none',
    guard: DryRunGuard,
    takesQuery: true,
    body: { type: BoardRecipeDto, examples: EXAMPLES, optional: true },
    status: 201,
    answer: GeneratedBoardDto,
    problems: ['forbidden', 'invalid-board', 'too-complex', 'quota-exceeded'],
  })
  @ApiResponse({ status: 200, description: 'A dry run: nothing was stored.', type: GeneratedBoardDto })
  async generateBoard(
    @CurrentCaller() owner: PlayerCaller,
    @Query() { dryRun }: GenerateQueryDto,
    @Body() recipe: BoardRecipeDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GeneratedBoardDto> {
    const board = await this.generation.generate(dryRun ? null : owner, recipe);
    if (board.id !== undefined) return located(reply, '/boards', { ...board, id: board.id });
    reply.status(200);
    return board;
  }
}
