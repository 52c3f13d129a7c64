import 'reflect-metadata';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AccessModule } from '../../src/access/index.js';
import {
  Access,
  Clock,
  Config,
  createHttpServer,
  Log,
  PlatformModule,
  ProblemFilter,
} from '../../src/platform/index.js';

@Controller()
class Routes {
  @Get('stated')
  @Access('none')
  stated() {
    return 'open';
  }

  @Get('forgotten')
  forgotten() {
    return 'open';
  }
}

test('a route that states no access is refused', async () => {
  const config = new Config({ LOG_LEVEL: 'silent' });
  const log = new Log(config);
  // A request with no token needs no database.
  const platform = PlatformModule.on({ config, log, clock: new Clock(), database: {} });
  @Module({ imports: [platform, AccessModule], controllers: [Routes] })
  class App {}

  const app = await NestFactory.create(App, await createHttpServer(config, log), {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  await app.useGlobalFilters(new ProblemFilter(log)).init();
  try {
    expect((await app.inject('/stated')).body).toBe('open');
    expect((await app.inject('/forgotten')).json()).toMatchObject({ status: 403, code: 'forbidden' });
  } finally {
    await app.close();
  }
});
