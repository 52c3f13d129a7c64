import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { MEDIA_TYPES, pictureReply, type PictureReply } from '../../boards/index.js';
import { Operation } from '../../platform/index.js';
import { GamePictureQueryDto } from './game-picture.dto.js';
import { GamePicturesService } from './game-pictures.service.js';

const ROUTE = { token: 'none', problems: ['not-found', 'invalid-request'] } as const;

@ApiTags('games')
@Controller('games/:id')
export class GamePicturesController {
  constructor(private readonly pictures: GamePicturesService) {}

  @Get('image.svg')
  @Operation({ ...ROUTE, summary: 'Draw the board and its pieces as SVG', answer: MEDIA_TYPES.svg })
  async getGameSvg(
    @Param('id') id: string,
    @Query() query: GamePictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.get(id, 'svg', query));
  }

  @Get('image.png')
  @Operation({ ...ROUTE, summary: 'Draw the board and its pieces as a PNG', answer: MEDIA_TYPES.png })
  async getGamePng(
    @Param('id') id: string,
    @Query() query: GamePictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.get(id, 'png', query));
  }

  @Get('image.txt')
  @Operation({
    ...ROUTE,
    summary: 'Draw the board and its pieces as text, for a terminal',
    answer: MEDIA_TYPES.txt,
  })
  async getGameText(
    @Param('id') id: string,
    @Query() query: GamePictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.get(id, 'txt', query));
  }
}
