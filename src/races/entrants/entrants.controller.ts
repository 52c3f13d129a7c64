import { Body, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ApiIdempotencyKey, IdempotencyKey, located, markReplay, Operation } from '../../platform/index.js';
import { CurrentVisit, OF_RACE, RaceRoutes, type Visit } from '../race.guard.js';
import {
  EntrantDto,
  EntrantListDto,
  EntrantsQueryDto,
  JoinRaceDto,
  UpdateEntrantDto,
} from './entrant.dto.js';
import { EntrantsService } from './entrants.service.js';

const WHO = 'For the host, or for the entrant, whose `entrantId` may be `me`.';

@RaceRoutes('/entrants')
export class EntrantsController {
  constructor(private readonly entrants: EntrantsService) {}

  @Post()
  @ApiIdempotencyKey()
  @Operation({
    ...OF_RACE,
    summary: 'Join a race by its code, or add an entrant as its host',
    token: 'none',
    body: { type: JoinRaceDto, examples: { 'A team, added by the host': { name: 'Red team' } } },
    status: 201,
    answer: EntrantDto,
    problems: ['not-found', 'forbidden', 'race-closed', 'idempotency-key-reused', 'quota-exceeded'],
  })
  async joinRace(
    @CurrentVisit() visit: Visit,
    @Body() input: JoinRaceDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<EntrantDto> {
    const entrant = markReplay(reply, await this.entrants.join(visit, input, key));
    return located(reply, `/races/${entrant.raceId}/entrants`, entrant);
  }

  @Get()
  @Operation({
    ...OF_RACE,
    summary: 'List the entrants with their links, as the host',
    answer: EntrantListDto,
    problems: ['not-found', 'invalid-request'],
  })
  listEntrants(@CurrentVisit() visit: Visit, @Query() query: EntrantsQueryDto): Promise<EntrantListDto> {
    return this.entrants.list(visit, query);
  }

  @Get(':entrantId')
  @Operation({
    ...OF_RACE,
    summary: "Read an entrant's place and open task",
    description: WHO,
    answer: EntrantDto,
  })
  getEntrant(@CurrentVisit() visit: Visit, @Param('entrantId') entrantId: string): Promise<EntrantDto> {
    return this.entrants.get(visit, entrantId);
  }

  @Patch(':entrantId')
  @Operation({
    ...OF_RACE,
    summary: "Change an entrant's name, language or time zone",
    description: WHO,
    body: { type: UpdateEntrantDto, examples: { 'A new name': { name: 'Blue team' } } },
    answer: EntrantDto,
  })
  updateEntrant(
    @CurrentVisit() visit: Visit,
    @Param('entrantId') entrantId: string,
    @Body() changes: UpdateEntrantDto,
  ): Promise<EntrantDto> {
    return this.entrants.update(visit, entrantId, changes);
  }

  @Delete(':entrantId')
  @Operation({
    ...OF_RACE,
    summary: 'Leave a race, or remove an entrant',
    description: `${WHO} It erases their name and all that they sent. After the end their place stays.`,
    status: 204,
  })
  removeEntrant(@CurrentVisit() visit: Visit, @Param('entrantId') entrantId: string): Promise<void> {
    return this.entrants.remove(visit, entrantId);
  }
}
