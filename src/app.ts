import { Module, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccessModule } from './access/index.js';
import { AccountsModule } from './accounts/index.js';
import { BoardsModule } from './boards/index.js';
// Before the channels, whose lists of events are made as they load.
import { RacesModule } from './races/index.js';
import { MailModule } from './channels/mail/index.js';
import { WebhooksModule } from './channels/webhooks/index.js';
import { GamesModule } from './games/index.js';
import { LiveModule } from './live/index.js';
import { ModerationModule } from './moderation/index.js';
import {
  createHttpServer,
  DtoPipe,
  Metrics,
  nestLogger,
  PlatformModule,
  ProblemFilter,
  type Foundations,
} from './platform/index.js';
import { PlayersModule } from './players/index.js';
import { serveApiDocs, serveWebPage } from './site/index.js';
import { TalkModule } from './talk/index.js';

@Module({
  imports: [
    AccessModule,
    PlayersModule,
    AccountsModule,
    BoardsModule,
    GamesModule,
    RacesModule,
    LiveModule,
    TalkModule,
    ModerationModule,
    MailModule,
    WebhooksModule,
  ],
})
class AppModule {
  static on(foundations: Foundations): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.on(foundations)] };
  }
}

/** The whole service, put together but not yet started. */
export async function createApp(foundations: Foundations): Promise<NestFastifyApplication> {
  const { config, log } = foundations;
  const app = await NestFactory.create<NestFastifyApplication>(
    AppModule.on(foundations),
    await createHttpServer(config, log),
    {
      bodyParser: false,
      logger: nestLogger(log),
      abortOnError: false,
    },
  );
  app.useGlobalPipes(new DtoPipe());
  app.useGlobalFilters(new ProblemFilter(log));
  app.get(Metrics).timeRequests(app.getHttpAdapter().getInstance());
  serveApiDocs(app);
  await serveWebPage(app);
  return app;
}
