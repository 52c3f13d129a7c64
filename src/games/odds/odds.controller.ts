import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/index.js';
import { AtTurnQueryDto } from '../history/history.dto.js';
import { OddsDto, OddsHistoryDto } from './odds.dto.js';
import { OddsService } from './odds.service.js';

@ApiTags('history')
@Controller('games/:id/odds')
export class OddsController {
  constructor(private readonly odds: OddsService) {}

  @Get()
  @Operation({
    summary: "Work out each seat's chance of winning, and count its luck so far",
    token: 'none',
    answer: OddsDto,
    problems: ['not-found', 'invalid-request'],
  })
  getOdds(@Param('id') id: string, @Query() { turn }: AtTurnQueryDto): Promise<OddsDto> {
    return this.odds.at(id, turn);
  }

  @Get('history')
  @Operation({
    summary: "Work out each seat's chance of winning after each turn, for a chart",
    token: 'none',
    answer: OddsHistoryDto,
    problems: ['not-found'],
  })
  getOddsHistory(@Param('id') id: string): Promise<OddsHistoryDto> {
    return this.odds.history(id);
  }
}
