import { Body, Controller, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller, type PlayerCaller } from '../../access/index.js';
import {
  ApiIdempotencyKey,
  IdempotencyKey,
  located,
  markReplay,
  Operation,
  unlessCached,
} from '../../platform/index.js';
import { GameDto, GamePageDto } from '../model/game.dto.js';
import { CreationService } from './creation.service.js';
import { CreateGameDto, PauseDto, PublicGamesQueryDto, UpdateGameDto } from './game-input.dto.js';
import { GamesService } from './games.service.js';
import { RematchService } from './rematch.service.js';

const NEW_GAMES = {
  'Two guests, both played with your token': { seats: [{ name: 'Ada' }, { name: 'Ben' }] },
  'Against a bot, with house rules': {
    boardId: 'milton-bradley',
    seats: [{ name: 'Ada' }, { name: 'Robo', bot: true }],
    rules: { bonusRolls: [6], onBonusLimit: 'forfeit-turn', overshoot: 'bounce' },
  },
  'By mail, in rounds of a day': {
    rules: { turnsPerRound: 3 },
    timeZone: 'Europe/London',
    seats: [{ name: 'Ada' }, { name: 'Gran', email: 'gran@example.org' }],
    deadline: { seconds: 86_400 },
  },
  'Open to anyone': { seats: [{ name: 'Ada' }, { open: true }], visibility: 'public' },
};

@ApiTags('games')
@Controller('games')
export class GamesController {
  constructor(
    private readonly games: GamesService,
    private readonly creation: CreationService,
    private readonly rematches: RematchService,
  ) {}

  @Post()
  @ApiIdempotencyKey()
  @Operation({
    summary: 'Make a game, as its host',
    description: "The answer carries each guest seat's `token` and `playUrl`.",
    token: 'player',
    body: { type: CreateGameDto, examples: NEW_GAMES },
    status: 201,
    answer: GameDto,
    problems: ['invalid-board', 'idempotency-key-reused', 'quota-exceeded'],
  })
  async createGame(
    @CurrentCaller() host: PlayerCaller,
    @Body() input: CreateGameDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GameDto> {
    return located(reply, '/games', markReplay(reply, await this.creation.create(host, input, key)));
  }

  @Get()
  @Operation({
    summary: 'List public games',
    description: '`?joinable=true` is the lobby.',
    token: 'none',
    answer: GamePageDto,
    problems: ['invalid-request'],
  })
  listGames(
    @Query() query: PublicGamesQueryDto,
    @CurrentCaller() caller: Caller | null,
  ): Promise<GamePageDto> {
    return this.games.listPublic(query, caller);
  }

  @Get(':id')
  @ApiResponse({ status: 304, description: 'The game is as it was for the `ETag` in `If-None-Match`.' })
  @Operation({ summary: 'Read a game', token: 'none', answer: GameDto, problems: ['not-found'] })
  async getGame(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller | null,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GameDto | undefined> {
    return unlessCached(reply, await this.games.get(id, caller));
  }

  @Patch(':id')
  @Operation({
    summary: 'Change the deadline, name, metadata, visibility or time zone, as the host',
    token: 'any',
    body: {
      type: UpdateGameDto,
      examples: {
        'Three days': { deadline: { seconds: 259_200 } },
        'No deadline': { deadline: null },
        'A new name': { name: 'The winter final' },
      },
    },
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-over', 'game-already-started', 'seat-unavailable'],
  })
  updateGame(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Body() changes: UpdateGameDto,
  ): Promise<GameDto> {
    return this.games.update(id, caller, changes);
  }

  @Post(':id/pause')
  @Operation({
    summary: 'Stop the clock and the reminders for a while',
    description:
      'The host may pause for up to 60 days at a time, and a holder for 14 days in all. The game stays `active`, and can still be played.',
    token: 'any',
    body: { type: PauseDto, examples: {} },
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-not-started', 'game-over', 'seat-unavailable'],
  })
  pauseGame(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Body() input: PauseDto,
  ): Promise<GameDto> {
    return this.games.pause(id, caller, input);
  }

  @Delete(':id/pause')
  @Operation({
    summary: 'End a pause early',
    description: 'For the host, or whoever paused. A full deadline runs from this moment.',
    token: 'any',
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-not-started', 'game-over'],
  })
  resumeGame(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GameDto> {
    return this.games.resume(id, caller);
  }

  @Post(':id/start')
  @Operation({
    summary: 'Begin now, as the host',
    description: 'Needs two seats that are ready. Each of the others is stored as a `forfeit` turn.',
    token: 'any',
    body: 'none',
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-not-started', 'game-already-started', 'game-over'],
  })
  startGame(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GameDto> {
    return this.games.start(id, caller);
  }

  @Post(':id/abort')
  @Operation({
    summary: 'End the game, as the host',
    token: 'any',
    body: 'none',
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-over'],
  })
  abortGame(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<GameDto> {
    return this.games.abort(id, caller);
  }

  @Post(':id/rematch')
  @ApiOkResponse({ description: 'The rematch that was made earlier.', type: GameDto })
  @Operation({
    summary: 'Play again, with the seats rotated by one',
    description: "For the host or any seat. The host gets every guest's new token, and a seat only its own.",
    token: 'any',
    body: 'none',
    status: 201,
    answer: GameDto,
    problems: ['not-found', 'game-managed', 'game-not-over', 'seat-unavailable', 'quota-exceeded'],
  })
  async rematchGame(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GameDto> {
    const { body, replayed } = await this.rematches.rematch(id, caller);
    return located(reply.status(replayed ? 200 : 201), '/games', body);
  }
}
