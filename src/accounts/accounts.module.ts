import { Module } from '@nestjs/common';
import { BoardsModule } from '../boards/index.js';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { RacesModule } from '../races/index.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsRepository } from './accounts.repository.js';
import { AccountsService } from './accounts.service.js';
import { ErasureRepository } from './erasure.repository.js';
import { ErasureService } from './erasure.service.js';
import { ExportRepository } from './export/export.repository.js';
import { ExportService } from './export/export.service.js';
import { MyGamesController } from './my-games/my-games.controller.js';
import { MyGamesRepository } from './my-games/my-games.repository.js';
import { MyGamesService } from './my-games/my-games.service.js';

@Module({
  imports: [BoardsModule, GamesModule, PlayersModule, RacesModule],
  controllers: [AccountsController, MyGamesController],
  providers: [
    AccountsService,
    AccountsRepository,
    ErasureService,
    ErasureRepository,
    ExportService,
    ExportRepository,
    MyGamesService,
    MyGamesRepository,
  ],
})
export class AccountsModule {}
