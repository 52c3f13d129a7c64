import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { FanOut } from './fan-out.js';

@Module({ imports: [GamesModule], providers: [FanOut], exports: [FanOut] })
export class NotificationsModule {}
