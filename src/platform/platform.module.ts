import { Module, type DynamicModule } from '@nestjs/common';
import { Clock } from './clock.js';
import { Config } from './config.js';
import { Backups } from './database/backups.js';
import { Database } from './database/database.js';
import { Readiness } from './database/readiness.js';
import { HealthController } from './health/health.controller.js';
import { Housekeeping } from './housekeeping.js';
import { Log } from './log.js';
import { MetricsController } from './metrics/metrics.controller.js';
import { Metrics } from './metrics/metrics.js';
import { Outbox } from './outbox/outbox.js';
import { OutboxRepository } from './outbox/outbox.repository.js';
import { Quotas } from './quotas.js';
import { StreamSlots } from './server/stream-slots.js';
import { WorkerPool } from './worker-pool.js';

/** What is made before Nest starts and outlives it. */
export interface Foundations {
  readonly config: Config;
  readonly clock: Clock;
  readonly log: Log;
  readonly database: Database;
}

@Module({ controllers: [HealthController, MetricsController] })
export class PlatformModule {
  static on({ config, clock, log, database }: Foundations): DynamicModule {
    const providers = [
      { provide: Config, useValue: config },
      { provide: Clock, useValue: clock },
      { provide: Log, useValue: log },
      { provide: Database, useValue: database },
      Backups,
      Housekeeping,
      Metrics,
      Outbox,
      OutboxRepository,
      Quotas,
      Readiness,
      StreamSlots,
      WorkerPool,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
