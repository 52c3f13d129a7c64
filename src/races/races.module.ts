import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/index.js';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { EntrantsController } from './entrants/entrants.controller.js';
import { EntrantsRepository } from './entrants/entrants.repository.js';
import { EntrantsService } from './entrants/entrants.service.js';
import { CodeGuesses } from './join-codes.js';
import { RaceGames } from './race-games.js';
import { RaceSettler } from './race-settler.js';
import { RaceController, RacesController } from './races.controller.js';
import { RacesRepository } from './races.repository.js';
import { RacesService } from './races.service.js';
import { RaceWatcher } from './results/race-watcher.js';
import { ResultsController } from './results/results.controller.js';
import { ResultsService } from './results/results.service.js';
import { StandingsService } from './results/standings.service.js';
import { SubmissionsRepository } from './tasks/submissions.repository.js';
import { SubmissionsController, TasksController } from './tasks/tasks.controller.js';
import { TasksService } from './tasks/tasks.service.js';

@Module({
  imports: [BoardsModule, GamesModule, PlayersModule],
  controllers: [
    RacesController,
    RaceController,
    EntrantsController,
    TasksController,
    SubmissionsController,
    ResultsController,
  ],
  providers: [
    CodeGuesses,
    EntrantsRepository,
    EntrantsService,
    RaceGames,
    RaceSettler,
    RacesRepository,
    RacesService,
    RaceWatcher,
    ResultsService,
    StandingsService,
    SubmissionsRepository,
    TasksService,
  ],
  exports: [RacesService, StandingsService, TasksService],
})
export class RacesModule {}
