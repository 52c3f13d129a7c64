import { Body, Controller, Get, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, networkAddress, type Caller, type PlayerCaller } from '../access/index.js';
import { ApiIdempotencyKey, IdempotencyKey, located, markReplay, Operation } from '../platform/index.js';
import { CreateRaceDto, RaceDto, RacePageDto, RacesQueryDto, UpdateRaceDto } from './race.dto.js';
import { CurrentVisit, hosted, OF_RACE, RaceRoutes, type Visit } from './race.guard.js';
import { RacesService } from './races.service.js';

@ApiTags('races')
@Controller('races')
export class RacesController {
  constructor(private readonly races: RacesService) {}

  @Post()
  @ApiIdempotencyKey()
  @Operation({
    summary: 'Make a race, as its host',
    token: 'player',
    body: {
      type: CreateRaceDto,
      examples: {
        'A reading challenge': { name: 'Winter reading', gate: 'honour', rules: { overshoot: 'win' } },
        'A team event': { name: 'Clan race', gate: 'approval', passes: 1, endsAt: '2099-01-09T18:00:00Z' },
      },
    },
    status: 201,
    answer: RaceDto,
    problems: ['invalid-board', 'idempotency-key-reused', 'quota-exceeded'],
  })
  async createRace(
    @CurrentCaller() host: PlayerCaller,
    @Body() input: CreateRaceDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RaceDto> {
    return located(reply, '/races', markReplay(reply, await this.races.create(host, input, key)));
  }

  @Get()
  @Operation({
    summary: 'List the races that you host, or find one by its code',
    token: 'none',
    answer: RacePageDto,
    problems: ['invalid-request', 'forbidden', 'not-found'],
  })
  listRaces(
    @CurrentCaller() caller: Caller | null,
    @Query() query: RacesQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<RacePageDto> {
    return this.races.list(caller, networkAddress(reply.request), query);
  }
}

@RaceRoutes()
export class RaceController {
  constructor(private readonly races: RacesService) {}

  @Get()
  @Operation({ ...OF_RACE, summary: 'Read a race', token: 'none', answer: RaceDto })
  getRace(@CurrentVisit() visit: Visit): RaceDto {
    return this.races.get(visit);
  }

  @Patch()
  @Operation({
    ...OF_RACE,
    summary: 'Change a race, correct its tasks or replace its secrets',
    body: {
      type: UpdateRaceDto,
      examples: { 'Close joining': { joinOpen: false }, 'A new code': { replace: ['joinCode'] } },
    },
    answer: RaceDto,
    problems: ['not-found', 'race-closed'],
  })
  updateRace(@CurrentVisit() visit: Visit, @Body() input: UpdateRaceDto): Promise<RaceDto> {
    return this.races.update(visit, input);
  }

  @Post('start')
  @Operation({
    ...OF_RACE,
    summary: 'Start a race now',
    body: 'none',
    answer: RaceDto,
    problems: ['not-found', 'race-closed'],
  })
  startRace(@CurrentVisit() visit: Visit): Promise<RaceDto> {
    return this.races.start(visit);
  }

  @Post('end')
  @Operation({
    ...OF_RACE,
    summary: 'End a race now, and make its places final',
    body: 'none',
    answer: RaceDto,
  })
  endRace(@CurrentVisit() visit: Visit): Promise<RaceDto> {
    return this.races.end(hosted(visit));
  }
}
