import { Module } from '@nestjs/common';
import { AddressesController } from './addresses/addresses.controller.js';
import { AddressesRepository } from './addresses/addresses.repository.js';
import { AddressesService } from './addresses/addresses.service.js';
import { DevicesController } from './devices/devices.controller.js';
import { DevicesService } from './devices/devices.service.js';
import { ErasureListeners } from './erasure-listeners.js';
import { PlayersController } from './players.controller.js';
import { PlayersRepository } from './players.repository.js';
import { PlayersService } from './players.service.js';

@Module({
  controllers: [PlayersController, AddressesController, DevicesController],
  providers: [
    PlayersService,
    PlayersRepository,
    AddressesService,
    AddressesRepository,
    DevicesService,
    ErasureListeners,
  ],
  exports: [PlayersService, AddressesService, DevicesService, ErasureListeners],
})
export class PlayersModule {}
