import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/index.js';
import { NotificationsModule } from '../../notifications/index.js';
import { RacesModule } from '../../races/index.js';
import { DeliveriesRepository } from './delivery/deliveries.repository.js';
import { QueueRepository } from './delivery/queue.repository.js';
import { WebhookClient } from './delivery/webhook-client.js';
import { WebhookSender } from './delivery/webhook-sender.js';
import { ExpiryRepository } from './expiry.repository.js';
import { FeedWatcher } from './feed/feed-watcher.js';
import { FeedRepository } from './feed/feed.repository.js';
import { FeedService } from './feed/feed.service.js';
import { RaceNews } from './formats/race-news.js';
import { WebhooksChannel } from './webhooks.channel.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksRepository } from './webhooks.repository.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [GamesModule, NotificationsModule, RacesModule],
  controllers: [WebhooksController],
  providers: [
    DeliveriesRepository,
    ExpiryRepository,
    FeedRepository,
    FeedService,
    FeedWatcher,
    QueueRepository,
    RaceNews,
    WebhookClient,
    WebhookSender,
    WebhooksChannel,
    WebhooksRepository,
    WebhooksService,
  ],
})
export class WebhooksModule {}
