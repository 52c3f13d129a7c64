import { Get, Query, Res, type StreamableFile } from '@nestjs/common';
import { ApiNoContentResponse, ApiOkResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MEDIA_TYPES, pictureReply, type PictureReply } from '../../boards/index.js';
import { LanguageQuery, Operation, sendEvents } from '../../platform/index.js';
import { CurrentVisit, hosted, OF_RACE, RaceRoutes, type Visit } from '../race.guard.js';
import { END_OF_RACE, RaceWatcher } from './race-watcher.js';
import { RACE_EVENT_SCHEMA, RaceResultsDto, StandingsDto } from './results.dto.js';
import { ResultsService } from './results.service.js';
import { StandingsService } from './standings.service.js';

const OPEN = { ...OF_RACE, token: 'none' } as const;
const PICTURE = { ...OPEN, problems: ['not-found', 'invalid-request'] } as const;

@RaceRoutes()
export class ResultsController {
  constructor(
    private readonly standings: StandingsService,
    private readonly results: ResultsService,
    private readonly watcher: RaceWatcher,
  ) {}

  @Get('standings')
  @Operation({ ...OPEN, summary: 'Read the standings', answer: StandingsDto })
  getStandings(@CurrentVisit() { race }: Visit): Promise<StandingsDto> {
    return this.standings.view(race);
  }

  @Get('results')
  @Operation({ ...OF_RACE, summary: 'Count tries and misses, as the host', answer: RaceResultsDto })
  getRaceResults(@CurrentVisit() visit: Visit): Promise<RaceResultsDto> {
    return this.results.summary(hosted(visit));
  }

  @Get('results.csv')
  @Operation({ ...OF_RACE, summary: 'Download a row for each try, as the host', answer: 'text/csv' })
  getRaceCsv(@CurrentVisit() visit: Visit): StreamableFile {
    return this.results.csv(hosted(visit));
  }

  @Get('image.svg')
  @Operation({ ...PICTURE, summary: 'Draw the board and all its pieces as SVG', answer: MEDIA_TYPES.svg })
  async getRaceSvg(
    @CurrentVisit() { race }: Visit,
    @Query() { language }: LanguageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.results.picture(race, 'svg', language));
  }

  @Get('image.png')
  @Operation({ ...PICTURE, summary: 'Draw the board and all its pieces as a PNG', answer: MEDIA_TYPES.png })
  async getRacePng(
    @CurrentVisit() { race }: Visit,
    @Query() { language }: LanguageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.results.picture(race, 'png', language));
  }

  @Get('events')
  @ApiOkResponse({ content: { 'text/event-stream': { schema: RACE_EVENT_SCHEMA } } })
  @ApiNoContentResponse({ description: 'The race is over, and you have its last event.' })
  @Operation({
    ...OPEN,
    summary: 'Follow a race as server-sent events',
    description: 'The stream closes when the race ends or is removed.',
  })
  streamRace(@CurrentVisit() { race }: Visit, @Res() reply: FastifyReply): void {
    const hasAll = reply.request.headers['last-event-id'] === END_OF_RACE;
    sendEvents(reply, hasAll ? undefined : this.watcher.watch(race.id));
  }
}
