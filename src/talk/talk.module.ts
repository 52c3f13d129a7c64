import { Module } from '@nestjs/common';
import { GamesModule } from '../games/index.js';
import { MessagesRepository } from './messages.repository.js';
import { TalkController } from './talk.controller.js';
import { TalkService } from './talk.service.js';

@Module({
  imports: [GamesModule],
  controllers: [TalkController],
  providers: [MessagesRepository, TalkService],
  exports: [TalkService],
})
export class TalkModule {}
