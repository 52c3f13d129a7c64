import { Injectable, type BeforeApplicationShutdown, type OnApplicationBootstrap } from '@nestjs/common';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Clock, MINUTE, SECOND } from '../clock.js';
import { Config } from '../config.js';
import { describeError, Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { Poller } from '../poller.js';
import { Database } from './database.js';
import { writeDumpFile } from './dump-file.js';
import { dumpStatements } from './dump.js';

const KEPT = 7;
const BETWEEN_ATTEMPTS = 10 * MINUTE;
const BACKUP = /^ladderpost-\d{4}-\d\d-\d\d\.sql$/;
/** What a process that was killed in the middle of a backup leaves. */
const PARTIAL = /^ladderpost-\d{4}-\d\d-\d\d\.sql\.\w+\.partial$/;

/** Makes BACKUP_DIR, or stops the start: a fault there would otherwise show when a backup is needed. */
export function prepareBackupDir(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new OperatorError(`BACKUP_DIR cannot be written: ${describeError(error)}`);
  }
}

/** Writes a dump to BACKUP_DIR on each day, by UTC, that the server runs. */
@Injectable()
export class Backups implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly stopping = new AbortController();
  private poller?: Poller;
  private nextAttempt = 0;

  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly database: Database,
  ) {}

  onApplicationBootstrap(): void {
    const folder = this.config.backupDir;
    if (folder) this.poller = new Poller('backups', SECOND, this.log, () => this.attempt(folder));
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
    const today = `ladderpost-${this.clock.now().toISOString().slice(0, 10)}.sql`;
    const names = (await readdir(folder)).sort();
    if (names.includes(today)) return;
    await this.dumpTo(join(folder, today));

    // Only now, so that a run of failures never leaves fewer backups than there were.
    const earlier = names.filter((name) => name < today);
    const outdated = earlier.filter((name) => BACKUP.test(name)).slice(0, 1 - KEPT);
    for (const name of [...outdated, ...earlier.filter((name) => PARTIAL.test(name))])
      await rm(join(folder, name), { force: true });
  }

  private async dumpTo(file: string): Promise<void> {
    const progress = { table: '', rows: 0 };
    const session = await this.database.pool.connect();
    try {
      await writeDumpFile(dumpStatements(session, progress), file, this.stopping.signal);
    } finally {
      session.release();
    }
    this.log.info('A backup was written', { file, rows: progress.rows });
  }
}
