import { Body, Controller, Delete, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller, type PlayerCaller } from '../access/index.js';
import {
  ApiIdempotencyKey,
  ApiLanguage,
  IdempotencyKey,
  located,
  markReplay,
  Operation,
} from '../platform/index.js';
import { BoardInputDto } from './board-input.dto.js';
import { BoardDto, BoardPageDto, BoardsQueryDto, ValidBoardDto } from './board.dto.js';
import { BoardsService } from './boards.service.js';

const BOARD_BODY = {
  type: BoardInputDto,
  examples: {
    'A small board': {
      name: 'Garden',
      size: 30,
      jumps: [
        { from: 3, to: 22 },
        { from: 27, to: 1 },
      ],
    },
    'With special cells, cards and a label': {
      size: 49,
      jumps: [
        { from: 5, to: 26 },
        { from: 44, to: 12, skipTurns: 1 },
      ],
      specials: [
        { cell: 18, move: -5 },
        { cell: 33, card: true },
      ],
      deck: [
        { text: 'A tailwind', move: 3 },
        { text: 'A flat tyre', skipTurns: 1 },
      ],
      labels: [{ cell: 12, text: '3 × 4' }],
      rules: { bonusRolls: [6], overshoot: 'bounce' },
    },
  },
};

const BAD_BOARD = {
  size: 30,
  jumps: [
    { from: 3, to: 31 },
    { from: 8, to: 8 },
    { from: 30, to: 1 },
  ],
};

@ApiTags('boards')
@Controller('boards')
export class BoardsController {
  constructor(private readonly boards: BoardsService) {}

  @Post()
  @ApiLanguage()
  @Operation({
    summary: 'Store a board',
    token: 'player',
    body: BOARD_BODY,
    status: 201,
    answer: BoardDto,
    problems: ['invalid-board', 'idempotency-key-reused', 'quota-exceeded'],
  })
  @ApiIdempotencyKey()
  async createBoard(
    @CurrentCaller() owner: PlayerCaller,
    @Body() input: BoardInputDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<BoardDto> {
    return located(reply, '/boards', markReplay(reply, await this.boards.create(owner, input, key)));
  }

  @Post('validate')
  @ApiLanguage()
  @Operation({
    summary: 'Check a board, and store nothing',
    token: 'none',
    body: {
      ...BOARD_BODY,
      examples: { ...BOARD_BODY.examples, 'A bad board, which gets a 422 with each fault': BAD_BOARD },
    },
    answer: ValidBoardDto,
    problems: ['invalid-board'],
  })
  validateBoard(@Body() input: BoardInputDto): Promise<ValidBoardDto> {
    return this.boards.preview(input);
  }

  @Get()
  @Operation({
    summary: 'List the built-in boards and your own',
    token: 'none',
    answer: BoardPageDto,
    problems: ['invalid-request'],
  })
  listBoards(@CurrentCaller() caller: Caller | null, @Query() query: BoardsQueryDto): Promise<BoardPageDto> {
    return this.boards.list(caller, query);
  }

  @Get(':id')
  @Operation({ summary: 'Read a board', token: 'none', answer: BoardDto, problems: ['not-found'] })
  getBoard(@Param('id') id: string, @CurrentCaller() caller: Caller | null): Promise<BoardDto> {
    return this.boards.get(id, caller);
  }

  @Delete(':id')
  @Operation({
    summary: 'Delete a board of your own',
    description:
      'It leaves your list, and no new game can use it. It can still be read, and its games and their rematches go on.',
    token: 'player',
    status: 204,
    problems: ['not-found'],
  })
  deleteBoard(@CurrentCaller() owner: PlayerCaller, @Param('id') id: string): Promise<void> {
    return this.boards.delete(owner, id);
  }
}
