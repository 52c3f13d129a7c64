import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Clock, MINUTE, SECOND } from '../clock.js';
import { Config } from '../config.js';
import { Log } from '../log.js';
import { Poller } from '../poller.js';
import { ANY_DATA, backupName, rotateBackups, sweepPartials } from './backup-folder.js';
import { Database } from './database.js';
import { writeDumpFile } from './dump-file.js';
import { dumpStatements, takeSnapshot, type Snapshot } from './dump.js';
import type { Session } from './session.js';

const BETWEEN_ATTEMPTS = 10 * MINUTE;
const BIRTH = 'SELECT min(started_at) AS born FROM _prisma_migrations';

type Write = (statements: AsyncIterable<string>) => Promise<void>;

/** Writes a dump to BACKUP_DIR on each day, by UTC, that the server runs. */
@Injectable()
export class Backups implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stopping = new AbortController();
  private poller?: Poller;
  private nextAttempt = 0;
  /** Set while the embedded database copies its rows aside, and can do nothing else. */
  private copying?: Promise<unknown>;

  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly database: Database,
    private readonly http: HttpAdapterHost,
  ) {}

  onApplicationBootstrap(): void {
    const folder = this.config.backupDir;
    if (!folder) return;
    this.poller = new Poller('backups', SECOND, this.log, () => this.attempt(folder));
    if (this.config.databaseUrl) return;
    // Requests wait here. In the database's own queues, a long wait is taken for overload and refused.
    this.http.httpAdapter.getInstance<FastifyInstance>().addHook('preHandler', ({ url }, _reply, done) => {
      if (this.copying && !url.startsWith('/health/live')) void this.copying.then(() => done());
      else done();
    });
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await this.poller?.stop();
  }

  private async attempt(folder: string): Promise<void> {
    const now = this.clock.now().getTime();
    if (now < this.nextAttempt) return;
    this.nextAttempt = now + BETWEEN_ATTEMPTS;
    await this.backUpIfDue(folder).catch((error: unknown) => {
      if (!this.stopping.signal.aborted)
        this.log.error('The backup failed, and will be tried again', {}, error);
    });
  }

  private async backUpIfDue(folder: string): Promise<void> {
    const { pool } = this.database;
    const file = join(folder, backupName(this.clock.now()));
    sweepPartials(folder);
    if (existsSync(file) || !(await pool.query(ANY_DATA)).rowCount) return;
    const write: Write = (statements) => writeDumpFile(statements, file, this.stopping.signal);
    await (this.config.databaseUrl ? this.dumpServer(write) : this.dumpEmbedded(write));
    // Only now, so that a run of failures never leaves fewer backups than there were.
    rotateBackups(folder, (await pool.query<{ born: Date }>(BIRTH)).rows[0].born);
    this.log.info('A backup was written', { file });
  }

  private dumpServer(write: Write): Promise<void> {
    return this.inTransaction(async (session) => write(dumpStatements(await takeSnapshot(session), session)));
  }

  /** There is one connection, so the rows are copied aside at once, and then read a few at a time between other queries. */
  private async dumpEmbedded(write: Write): Promise<void> {
    const { pool } = this.database;
    const snapshot = this.inTransaction<Snapshot>((session) => takeSnapshot(session, 'WITH HOLD'));
    this.copying = Promise.allSettled([snapshot]).then(() => (this.copying = undefined));
    try {
      await write(dumpStatements(await snapshot, pool));
    } finally {
      await pool.query('CLOSE ALL');
    }
  }

  /** For work that begins a transaction. If it fails, the pool drops the connection. */
  private async inTransaction<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = await this.database.pool.connect();
    try {
      const result = await work(session);
      await session.query('COMMIT');
      return result;
    } finally {
      session.release();
    }
  }
}
