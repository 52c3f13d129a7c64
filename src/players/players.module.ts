import { Module } from '@nestjs/common';
import { AddressesController } from './addresses/addresses.controller.js';
import { AddressesRepository } from './addresses/addresses.repository.js';
import { AddressesService } from './addresses/addresses.service.js';
import { ErasureListeners } from './erasure-listeners.js';
import { PlayersController } from './players.controller.js';
import { PlayersRepository } from './players.repository.js';
import { PlayersService } from './players.service.js';

@Module({
  controllers: [PlayersController, AddressesController],
  providers: [PlayersService, PlayersRepository, AddressesService, AddressesRepository, ErasureListeners],
  exports: [PlayersService, AddressesService, ErasureListeners],
})
export class PlayersModule {}
