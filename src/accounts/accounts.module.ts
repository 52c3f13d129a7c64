import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { PlayersModule } from '../players/index.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsRepository } from './accounts.repository.js';
import { AccountsService } from './accounts.service.js';
import { ErasureRepository } from './erasure.repository.js';
import { ErasureService } from './erasure.service.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [AccountsController],
  providers: [AccountsService, AccountsRepository, ErasureService, ErasureRepository],
})
export class AccountsModule {}
