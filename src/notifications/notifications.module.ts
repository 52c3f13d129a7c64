import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { FanOut } from './fan-out.js';
import { ListenersRepository } from './listeners.repository.js';

@Module({ imports: [GamesModule], providers: [FanOut, ListenersRepository], exports: [FanOut] })
export class NotificationsModule {}
