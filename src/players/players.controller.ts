import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { networkAddress } from '../access/index.js';
import { located, Operation } from '../platform/index.js';
import { CreatePlayerDto, PlayerTokenDto } from './player.dto.js';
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
}
