import { Body, Controller, Delete, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, networkAddress, type PlayerCaller } from '../access/index.js';
import { located, Operation } from '../platform/index.js';
import { CreatePlayerDto, PlayerTokenDto, RenewTokenDto } from './player.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('players')
@Controller('players')
export class PlayersController {
  constructor(private readonly players: PlayersService) {}

  @Post()
  @Operation({
    summary: 'Become a player, and get a token',
    token: 'none',
    body: { type: CreatePlayerDto, examples: { 'A name is enough': { name: 'Ada' } } },
    status: 201,
    answer: PlayerTokenDto,
    problems: ['forbidden', 'quota-exceeded'],
  })
  async createPlayer(
    @Body() player: CreatePlayerDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PlayerTokenDto> {
    return located(reply, '/players', await this.players.create(player, networkAddress(reply.request)));
  }

  @Post('me/token')
  @Operation({
    summary: 'Get a new token',
    description:
      'When the new one is first used, the old one stops working, and so do all your others unless you keep them.',
    token: 'player',
    body: { type: RenewTokenDto, optional: true, examples: { 'For this device only': { keepOthers: true } } },
    answer: PlayerTokenDto,
  })
  renewToken(@CurrentCaller() me: PlayerCaller, @Body() options: RenewTokenDto): Promise<PlayerTokenDto> {
    return this.players.renewToken(me, options);
  }

  @Delete('me/token')
  @Operation({
    summary: 'Sign out: end the token that you send',
    description: 'With no other token and no confirmed address, there is no way back in.',
    token: 'player',
    status: 204,
  })
  signOut(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.players.signOut(me, 'signed-out');
  }

  @Delete('me/other-tokens')
  @Operation({ summary: 'Sign out all your other devices', token: 'player', status: 204 })
  signOutOthers(@CurrentCaller() me: PlayerCaller): Promise<void> {
    return this.players.signOut(me, 'signed-out-others');
  }
}
