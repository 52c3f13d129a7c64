import { Module, type DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { AccountsModule } from './accounts/accounts.module.js';
import { BoardsModule } from './boards/boards.module.js';
import { GamesModule } from './games/games.module.js';
import { LiveModule } from './live/live.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { serveApiDocs } from './platform/http/api-docs.js';
import { DtoPipe } from './platform/http/dto.pipe.js';
import { createHttpServer } from './platform/http/http-server.js';
import { ProblemFilter } from './platform/http/problem.filter.js';
import { Metrics } from './platform/metrics/metrics.js';
import { serveWebPage } from './platform/http/web-page.js';
import { PlatformModule, type Foundations } from './platform/platform.module.js';
import { PlayersModule } from './players/players.module.js';

@Module({
  imports: [PlayersModule, AccountsModule, BoardsModule, GamesModule, NotificationsModule, LiveModule],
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
      logger: false,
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
