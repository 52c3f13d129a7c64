import { Module } from '@nestjs/common';
import { BoardsController } from './boards.controller.js';
import { BoardsRepository } from './boards.repository.js';
import { BoardsService } from './boards.service.js';
import { BoardPicturesController } from './pictures/board-pictures.controller.js';
import { PicturesService } from './pictures/pictures.service.js';
import { ImportController } from './import/import.controller.js';
import { ImportService } from './import/import.service.js';

@Module({
  controllers: [BoardsController, BoardPicturesController, ImportController],
  providers: [BoardsService, BoardsRepository, PicturesService, ImportService],
  exports: [BoardsService, PicturesService],
})
export class BoardsModule {}
