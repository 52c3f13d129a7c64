import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentCaller, type PlayerCaller } from '../../access/index.js';
import { GamePageDto } from '../../games/index.js';
import { Operation } from '../../platform/index.js';
import { MetadataQuery } from './metadata-query.js';
import { GameFiltersDto, MyGamesQueryDto } from './my-games.dto.js';
import { MyGamesService } from './my-games.service.js';

@ApiTags('players')
@Controller('players/me')
export class MyGamesController {
  constructor(private readonly myGames: MyGamesService) {}

  @Get('games')
  @MetadataQuery()
  @Operation({
    summary: 'List the games that you host, sit in or are invited to',
    token: 'player',
    answer: GamePageDto,
    problems: ['invalid-request'],
  })
  listMyGames(@CurrentCaller() me: PlayerCaller, @Query() query: MyGamesQueryDto): Promise<GamePageDto> {
    return this.myGames.list(me, query);
  }

  @Get('results.csv')
  @MetadataQuery()
  @Operation({
    summary: 'Get a row for each seat of each of your games that has ended, for a spreadsheet',
    token: 'player',
    answer: 'text/csv',
    problems: ['invalid-request'],
  })
  getResultsCsv(@CurrentCaller() me: PlayerCaller, @Query() filters: GameFiltersDto): StreamableFile {
    return this.myGames.results(me, filters);
  }
}
