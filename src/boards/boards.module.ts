import { Module } from '@nestjs/common';
import { AnalysisController } from './analysis/analysis.controller.js';
import { AnalysisService } from './analysis/analysis.service.js';
import { BoardsController } from './boards.controller.js';
import { BoardsRepository } from './boards.repository.js';
import { BoardsService } from './boards.service.js';
import { GenerationController } from './generation/generation.controller.js';
import { GenerationService } from './generation/generation.service.js';
import { ImportController } from './import/import.controller.js';
import { ImportService } from './import/import.service.js';
import { BoardPicturesController } from './pictures/board-pictures.controller.js';
import { PicturesService } from './pictures/pictures.service.js';

@Module({
  controllers: [
    BoardsController,
    BoardPicturesController,
    ImportController,
    AnalysisController,
    GenerationController,
  ],
  providers: [
    BoardsService,
    BoardsRepository,
    PicturesService,
    ImportService,
    AnalysisService,
    GenerationService,
  ],
  exports: [BoardsService, PicturesService],
})
export class BoardsModule {}
