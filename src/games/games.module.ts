import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/index.js';
import { PlayersModule } from '../players/index.js';
import { HistoryController } from './history/history.controller.js';
import { HistoryService } from './history/history.service.js';
import { CreationService } from './lifecycle/creation.service.js';
import { GamesController } from './lifecycle/games.controller.js';
import { GamesService } from './lifecycle/games.service.js';
import { RematchService } from './lifecycle/rematch.service.js';
import { OddsController } from './odds/odds.controller.js';
import { OddsService } from './odds/odds.service.js';
import { GamePicturesController } from './pictures/game-pictures.controller.js';
import { GamePicturesService } from './pictures/game-pictures.service.js';
import { Scheduler } from './scheduler/scheduler.js';
import { TurnInbox } from './scheduler/turn-inbox.js';
import { SeatsController } from './seats/seats.controller.js';
import { SeatsService } from './seats/seats.service.js';
import { GameEditor } from './storage/game-editor.js';
import { BotAllowances } from './storage/bot-allowances.js';
import { GameManagers } from './storage/game-managers.js';
import { HostStanding } from './storage/host-standing.js';
import { NextWake } from './storage/next-wake.js';
import { GameIndex } from './storage/game-index.js';
import { GameMetrics } from './storage/game-metrics.js';
import { GameQueries } from './storage/game-queries.js';
import { GameReader } from './storage/game-reader.js';
import { GameWriter } from './storage/game-writer.js';
import { TurnLog } from './storage/turn-log.js';
import { Uptimes } from './storage/uptimes.js';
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
    BotAllowances,
    CreationService,
    GameEditor,
    GameIndex,
    GameManagers,
    GameMetrics,
    GamePicturesService,
    GameQueries,
    GameReader,
    GamesService,
    GameWriter,
    HistoryService,
    HostStanding,
    NextWake,
    OddsService,
    RematchService,
    Scheduler,
    SeatsService,
    TurnInbox,
    TurnLog,
    TurnsService,
    Uptimes,
  ],
  exports: [
    GameEditor,
    GameManagers,
    GamePicturesService,
    GameQueries,
    GamesService,
    SeatsService,
    TurnInbox,
  ],
})
export class GamesModule {}
