import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller, type PlayerCaller } from '../access/index.js';
import { located, Operation } from '../platform/index.js';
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
    'With special cells and cards': {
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
      rules: { bonusRolls: [6], overshoot: 'bounce' },
    },
  },
};

@ApiTags('boards')
@Controller('boards')
export class BoardsController {
  constructor(private readonly boards: BoardsService) {}

  @Post()
  @Operation({
    summary: 'Store a board',
    token: 'player',
    body: BOARD_BODY,
    status: 201,
    answer: BoardDto,
    problems: ['invalid-board'],
  })
  async createBoard(
    @CurrentCaller() owner: PlayerCaller,
    @Body() input: BoardInputDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<BoardDto> {
    return located(reply, '/boards', await this.boards.create(owner, input));
  }

  @Post('validate')
  @Operation({
    summary: 'Check a board, and store nothing',
    token: 'none',
    body: BOARD_BODY,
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
  getBoard(@Param('id') id: string): Promise<BoardDto> {
    return this.boards.get(id);
  }
}
