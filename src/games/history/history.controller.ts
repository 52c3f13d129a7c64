import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/index.js';
import { GameStateDto } from '../model/game.dto.js';
import { AtTurnQueryDto, AuditDto, GameRecordDto } from './history.dto.js';
import { HistoryService } from './history.service.js';

@ApiTags('history')
@Controller('games/:id')
export class HistoryController {
  constructor(private readonly history: HistoryService) {}

  @Get('replay')
  @Operation({
    summary: 'Rebuild the state after a turn from the stored rows',
    token: 'none',
    answer: GameStateDto,
    problems: ['not-found', 'invalid-request'],
  })
  replayGame(@Param('id') id: string, @Query() { turn }: AtTurnQueryDto): Promise<GameStateDto> {
    return this.history.replay(id, turn);
  }

  @Get('audit')
  @Operation({
    summary: 'Play the game again from its seed, and compare every stored row',
    token: 'none',
    answer: AuditDto,
    problems: ['not-found'],
  })
  auditGame(@Param('id') id: string): Promise<AuditDto> {
    return this.history.audit(id);
  }

  @Get('record')
  @Operation({
    summary: 'Get the whole game as one file that anyone can verify',
    token: 'none',
    answer: GameRecordDto,
    problems: ['not-found'],
  })
  getRecord(@Param('id') id: string): Promise<StreamableFile> {
    return this.history.record(id);
  }

  @Get('turns.csv')
  @Operation({
    summary: 'Get one row for each throw, for a spreadsheet',
    token: 'none',
    answer: 'text/csv',
    problems: ['not-found'],
  })
  getTurnsCsv(@Param('id') id: string): Promise<StreamableFile> {
    return this.history.csv(id);
  }
}
