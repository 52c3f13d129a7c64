import { Body, Controller, Delete, Get, Param, Patch, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentCaller, type PlayerCaller } from '../access/index.js';
import { GamePageDto } from '../games/index.js';
import { Operation } from '../platform/index.js';
import { UpdatePlayerDto } from '../players/index.js';
import { MeDto, MyGamesQueryDto, PlayerDto } from './account.dto.js';
import { AccountsService } from './accounts.service.js';
import { ErasureService } from './erasure.service.js';

@ApiTags('players')
@Controller('players')
export class AccountsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly erasure: ErasureService,
  ) {}

  @Get('me')
  @Operation({ summary: 'Read yourself', token: 'player', answer: MeDto })
  getMe(@CurrentCaller() me: PlayerCaller): Promise<MeDto> {
    return this.accounts.me(me);
  }

  @Patch('me')
  @Operation({
    summary: 'Change your name or address',
    token: 'player',
    body: { type: UpdatePlayerDto, examples: { 'A new name': { name: 'Ada L.' } } },
    answer: MeDto,
  })
  updateMe(@CurrentCaller() me: PlayerCaller, @Body() changes: UpdatePlayerDto): Promise<MeDto> {
    return this.accounts.update(me, changes);
  }

  @Delete('me')
  @Operation({
    summary: 'Delete yourself',
    description:
      'Resigns your seats, aborts the games that you host and that have not started, and erases your name and address everywhere.',
    token: 'player',
    status: 204,
  })
  deleteMe(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.erasure.erasePlayer(me.id);
  }

  @Get('me/games')
  @Operation({
    summary: 'List the games that you host, sit in or are invited to',
    token: 'player',
    answer: GamePageDto,
    problems: ['invalid-request'],
  })
  listMyGames(@CurrentCaller() me: PlayerCaller, @Query() query: MyGamesQueryDto): Promise<GamePageDto> {
    return this.accounts.gamesOf(me, query);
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
