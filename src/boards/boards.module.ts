import { Module } from '@nestjs/common';
import { BoardsController } from './boards.controller.js';
import { BoardsRepository } from './boards.repository.js';
import { BoardsService } from './boards.service.js';
import { BoardPicturesController } from './pictures/board-pictures.controller.js';
import { PicturesService } from './pictures/pictures.service.js';

@Module({
  controllers: [BoardsController, BoardPicturesController],
  providers: [BoardsService, BoardsRepository, PicturesService],
  exports: [BoardsService, PicturesService],
})
export class BoardsModule {}
