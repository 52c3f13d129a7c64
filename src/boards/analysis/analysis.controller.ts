import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/index.js';
import { AnalysisDto, AnalysisInputDto, DraftAnalysisInputDto } from './analysis.dto.js';
import { AnalysisService } from './analysis.service.js';

@ApiTags('boards')
@Controller('boards')
export class AnalysisController {
  constructor(private readonly analysis: AnalysisService) {}

  @Get(':id/analysis')
  @Operation({
    summary: 'Work out how a board plays with its own rules and dice, for two players',
    token: 'none',
    answer: AnalysisDto,
    problems: ['not-found', 'too-complex'],
  })
  getAnalysis(@Param('id') id: string): Promise<AnalysisDto> {
    return this.analysis.ofStored(id, {});
  }

  @Post(':id/analysis')
  @Operation({
    summary: 'Work out how a board plays with other rules, dice or players',
    token: 'none',
    body: {
      type: AnalysisInputDto,
      optional: true,
      examples: { 'Four players, and a six throws again': { players: 4, rules: { bonusRolls: [6] } } },
    },
    answer: AnalysisDto,
    problems: ['not-found', 'invalid-board', 'too-complex'],
  })
  analyzeBoard(@Param('id') id: string, @Body() input: AnalysisInputDto): Promise<AnalysisDto> {
    return this.analysis.ofStored(id, input);
  }

  @Post('analysis')
  @Operation({
    summary: 'Work out how a board plays, and store nothing',
    token: 'none',
    body: {
      type: DraftAnalysisInputDto,
      examples: {
        'A small board': {
          board: {
            size: 30,
            jumps: [
              { from: 3, to: 22 },
              { from: 27, to: 1 },
            ],
          },
          players: 3,
        },
      },
    },
    answer: AnalysisDto,
    problems: ['invalid-board', 'too-complex'],
  })
  analyzeDraft(@Body() input: DraftAnalysisInputDto): Promise<AnalysisDto> {
    return this.analysis.ofDraft(input);
  }
}
