import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/index.js';
import { NotificationsModule } from '../../notifications/index.js';
import { DeliveriesRepository } from './deliveries.repository.js';
import { WebhookClient } from './webhook-client.js';
import { WebhookSender } from './webhook-sender.js';
import { WebhooksChannel } from './webhooks.channel.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksRepository } from './webhooks.repository.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [GamesModule, NotificationsModule],
  controllers: [WebhooksController],
  providers: [
    DeliveriesRepository,
    WebhookClient,
    WebhookSender,
    WebhooksChannel,
    WebhooksRepository,
    WebhooksService,
  ],
})
export class WebhooksModule {}
