import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { RacesModule } from '../races/index.js';
import { BanRepository } from './ban.repository.js';
import { BanService } from './ban.service.js';
import { RemovalRepository } from './removal.repository.js';
import { RemovalService } from './removal.service.js';

/** What whoever runs the server can remove and ban. It has commands, and no routes. */
@Module({
  imports: [GamesModule, RacesModule],
  providers: [RemovalService, RemovalRepository, BanService, BanRepository],
})
export class ModerationModule {}
