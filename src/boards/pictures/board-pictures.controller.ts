import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Operation } from '../../platform/index.js';
import { MEDIA_TYPES, pictureReply, type PictureReply } from './picture-reply.js';
import { PictureQueryDto } from './picture.dto.js';
import { PicturesService } from './pictures.service.js';

const ROUTE = { token: 'none', problems: ['not-found', 'invalid-request'] } as const;
/** A board never changes, but a new release may draw it better. */
const FOR_A_DAY = 'public, max-age=86400';

@ApiTags('boards')
@Controller('boards/:id')
export class BoardPicturesController {
  constructor(private readonly pictures: PicturesService) {}

  @Get('image.svg')
  @Operation({ ...ROUTE, summary: 'Draw a board as SVG', answer: MEDIA_TYPES.svg })
  async getBoardSvg(
    @Param('id') id: string,
    @Query() query: PictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.ofBoard(id, 'svg', query), FOR_A_DAY);
  }

  @Get('image.png')
  @Operation({ ...ROUTE, summary: 'Draw a board as a PNG', answer: MEDIA_TYPES.png })
  async getBoardPng(
    @Param('id') id: string,
    @Query() query: PictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.ofBoard(id, 'png', query), FOR_A_DAY);
  }

  @Get('image.txt')
  @Operation({ ...ROUTE, summary: 'Draw a board as text, for a terminal', answer: MEDIA_TYPES.txt })
  async getBoardText(
    @Param('id') id: string,
    @Query() query: PictureQueryDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<PictureReply> {
    return pictureReply(reply, await this.pictures.ofBoard(id, 'txt', query), FOR_A_DAY);
  }
}
