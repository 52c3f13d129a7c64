import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { FanOut } from './fan-out.js';
import { Housekeeping } from './housekeeping.js';
import { AddressMailer } from './mail/address-mailer.js';
import { GameMailer } from './mail/game-mailer.js';
import { MailFolder } from './mail/mail-folder.js';
import { MailRepository } from './mail/mail.repository.js';
import { PostOffice } from './mail/post-office.js';
import { UnsubscribeController } from './mail/unsubscribe.controller.js';
import { UnsubscribeService } from './mail/unsubscribe.service.js';
import { Courier } from './webhooks/courier.js';
import { DeliveriesRepository } from './webhooks/deliveries.repository.js';
import { WebhookClient } from './webhooks/webhook-client.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';
import { WebhooksRepository } from './webhooks/webhooks.repository.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [WebhooksController, UnsubscribeController],
  providers: [
    AddressMailer,
    Courier,
    DeliveriesRepository,
    FanOut,
    GameMailer,
    Housekeeping,
    MailFolder,
    MailRepository,
    PostOffice,
    UnsubscribeService,
    WebhookClient,
    WebhooksRepository,
    WebhooksService,
  ],
})
export class NotificationsModule {}
