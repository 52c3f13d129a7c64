import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/boards.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CreationService } from './creation.service.js';
import { GameEditor } from './game-editor.js';
import { GamesController } from './games.controller.js';
import { GamesService } from './games.service.js';
import { HistoryController } from './history/history.controller.js';
import { HistoryService } from './history/history.service.js';
import { OddsController } from './odds/odds.controller.js';
import { OddsService } from './odds/odds.service.js';
import { GamePicturesController } from './pictures/game-pictures.controller.js';
import { GamePicturesService } from './pictures/game-pictures.service.js';
import { RematchService } from './rematch.service.js';
import { Scheduler } from './scheduler.js';
import { SeatsController } from './seats/seats.controller.js';
import { SeatsService } from './seats/seats.service.js';
import { GameIndex } from './storage/game-index.js';
import { GameMetrics } from './storage/game-metrics.js';
import { GameReader } from './storage/game-reader.js';
import { GameWriter } from './storage/game-writer.js';
import { TurnLog } from './storage/turn-log.js';
import { TurnsController } from './turns/turns.controller.js';
import { TurnsService } from './turns/turns.service.js';

@Module({
  imports: [BoardsModule, PlayersModule],
  controllers: [
    GamesController,
    TurnsController,
    SeatsController,
    HistoryController,
    GamePicturesController,
    OddsController,
  ],
  providers: [
    CreationService,
    GameEditor,
    GameIndex,
    GameMetrics,
    GamePicturesService,
    GameReader,
    GamesService,
    GameWriter,
    HistoryService,
    OddsService,
    RematchService,
    Scheduler,
    SeatsService,
    TurnLog,
    TurnsService,
  ],
  exports: [GameEditor, GamePicturesService, GameReader, GamesService, TurnLog],
})
export class GamesModule {}
