import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/index.js';
import { NotificationsModule } from '../../notifications/index.js';
import { PlayersModule } from '../../players/index.js';
import { RacesModule } from '../../races/index.js';
import { TalkModule } from '../../talk/index.js';
import { AddressMailer } from './address-mailer.js';
import { DeliveryStatus } from './delivery-status.js';
import { GameMailQueue } from './game-mail-queue.js';
import { GameMailWriter } from './game-mail-writer.js';
import { GameMailer } from './game-mailer.js';
import { MailFolder } from './sending/mail-folder.js';
import { MailSender } from './sending/mail-sender.js';
import { MailChannel } from './mail.channel.js';
import { MailRepository } from './mail.repository.js';
import { RaceReader } from './race-reader.js';
import { Recipients } from './recipients.js';
import { ImapReader } from './replies/imap-reader.js';
import { InboundController } from './replies/inbound.controller.js';
import { InboundService } from './replies/inbound.service.js';
import { MailStopper } from './replies/mail-stopper.js';
import { RepliesRepository } from './replies/replies.repository.js';
import { RepliesService } from './replies/replies.service.js';
import { SubscribedSeats } from './unsubscribe/subscribed-seats.js';
import { UnsubscribeController } from './unsubscribe/unsubscribe.controller.js';
import { UnsubscribeService } from './unsubscribe/unsubscribe.service.js';
import { UnsubscriptionsRepository } from './unsubscribe/unsubscriptions.repository.js';

@Module({
  imports: [GamesModule, NotificationsModule, PlayersModule, RacesModule, TalkModule],
  controllers: [InboundController, UnsubscribeController],
  providers: [
    AddressMailer,
    DeliveryStatus,
    GameMailer,
    GameMailQueue,
    GameMailWriter,
    ImapReader,
    InboundService,
    MailChannel,
    MailFolder,
    MailRepository,
    MailSender,
    MailStopper,
    RaceReader,
    Recipients,
    RepliesRepository,
    RepliesService,
    SubscribedSeats,
    UnsubscribeService,
    UnsubscriptionsRepository,
  ],
})
export class MailModule {}
