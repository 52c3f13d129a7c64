import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { EventsController } from './events.controller.js';
import { EventsService } from './events.service.js';
import { GameWatcher } from './game-watcher.js';
import { VersionsRepository } from './versions.repository.js';

@Module({
  imports: [GamesModule],
  controllers: [EventsController],
  providers: [EventsService, GameWatcher, VersionsRepository],
})
export class LiveModule {}
