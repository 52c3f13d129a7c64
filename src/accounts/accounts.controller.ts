import { Body, Controller, Delete, Get, Headers, Param, Patch, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { IncomingHttpHeaders } from 'node:http';
import { CurrentCaller, type PlayerCaller } from '../access/index.js';
import { Operation } from '../platform/index.js';
import { UpdatePlayerDto } from '../players/index.js';
import { MeDto, PlayerDto } from './account.dto.js';
import { AccountsService } from './accounts.service.js';
import { ErasureService } from './erasure.service.js';
import { ExportDto } from './export/export.dto.js';
import { ExportService } from './export/export.service.js';

@ApiTags('players')
@Controller('players')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly erasure: ErasureService,
    private readonly exports: ExportService,
  ) {}

  @Get('me')
  @Operation({ summary: 'Read yourself', token: 'player', answer: MeDto })
  getMe(@CurrentCaller() me: PlayerCaller): Promise<MeDto> {
    return this.accounts.me(me);
  }

  @Patch('me')
  @Operation({
    summary: 'Change your name or address, or turn your mail on',
    token: 'player',
    body: { type: UpdatePlayerDto, examples: { 'A new name': { name: 'Ada L.' } } },
    answer: MeDto,
    problems: ['forbidden'],
  })
  updateMe(
    @CurrentCaller() me: PlayerCaller,
    @Body() changes: UpdatePlayerDto,
    @Headers() { authorization }: IncomingHttpHeaders,
  ): Promise<MeDto> {
    return this.accounts.update(me, changes, authorization?.split(' ').at(-1));
  }

  @Delete('me')
  @Operation({
    summary: 'Delete yourself',
    description:
      'Resigns your seats, aborts the games that you host and that have not started, and erases your name and address. Seats that were invited by the address go too if this token has proved it and no other player has confirmed it.',
    token: 'player',
    status: 204,
  })
  deleteMe(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.erasure.eraseCaller(me);
  }

  @Get('me/export')
  @Operation({ summary: 'Get all that is held about you, as one file', token: 'player', answer: ExportDto })
  exportMe(@CurrentCaller() me: PlayerCaller): Promise<StreamableFile> {
    return this.exports.file(me);
  }

  @Get(':id')
  @Operation({
    summary: "Read a player's name and stats",
    token: 'none',
    answer: PlayerDto,
    problems: ['not-found'],
  })
  getPlayer(@Param('id') id: string): Promise<PlayerDto> {
    return this.accounts.profile(id);
  }
}
