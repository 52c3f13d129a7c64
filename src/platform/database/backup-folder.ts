import { accessSync, constants, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '../clock.js';
import { describeError, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { writeDumpFile } from './dump-file.js';
import { dumpStatements, takeSnapshot } from './dump.js';
import { appliedMigrations, hasHistory, nextMigration } from './migrate.js';
import type { Session } from './session.js';

const DAYS_KEPT = 7;
const BACKUP = /^ladderpost-\d{4}-\d\d-\d\d(-before-\d{14})?\.sql$/;
/** What a process that was killed in the middle of a backup leaves. */
const PARTIAL = /^ladderpost-.*\.sql\.\w+\.partial$/;
/** A partial file that changed more lately may be another instance's, still being written. */
const ABANDONED_AFTER = 5 * MINUTE;

/** Gives a row unless the database is empty. A backup of nothing would only pass for the newest good one. */
export const ANY_DATA = 'SELECT WHERE EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM games)';

export function backupName(day: Date, suffix = ''): string {
  return `ladderpost-${day.toISOString().slice(0, 10)}${suffix}.sql`;
}

/** Dumps a database that is about to be migrated. A fault in the folder stops every start, and so shows before a backup is needed. */
export async function backUpBeforeMigrating(session: Session, folder: string, log: Log): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    sweepPartials(folder);
  } catch (error) {
    throw new OperatorError(`BACKUP_DIR cannot be written: ${describeError(error)}`);
  }
  const applied = (await hasHistory(session)) ? await appliedMigrations(session) : [];
  if (applied.length === 0 || !nextMigration(applied) || !(await session.query(ANY_DATA)).rowCount) return;

  const snapshot = await takeSnapshot(session);
  // Another instance may have migrated meanwhile.
  const next = nextMigration(snapshot.migrations);
  if (next) {
    const file = join(folder, backupName(new Date(), `-before-${next.name.slice(0, 14)}`));
    log.info('Backing up the database before it is migrated', { file });
    await writeDumpFile(dumpStatements(snapshot, session), file).catch((error: unknown) => {
      throw new OperatorError(
        `The database was not migrated, because its backup failed: ${describeError(error)}. Mend BACKUP_DIR, or set it to none.`,
      );
    });
  }
  await session.query('COMMIT');
}

export function sweepPartials(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => PARTIAL.test(name)))
    if (changedAt(folder, name) < Date.now() - ABANDONED_AFTER) rmSync(join(folder, name), { force: true });
}

/**
 * Keeps the last seven daily backups, and those made before a migration since. Backups from before the database
 * was `born` are of another one, which may have been lost, so they all stay.
 */
export function rotateBackups(folder: string, born: Date): void {
  const ours = readdirSync(folder)
    .filter((name) => BACKUP.test(name) && name >= backupName(born, '-'))
    .filter((name) => changedAt(folder, name) >= born.getTime())
    .sort();
  const oldestKept = ours.filter((name) => !name.includes('-before-')).at(-DAYS_KEPT) ?? '';
  for (const name of ours.filter((name) => name < oldestKept)) rmSync(join(folder, name), { force: true });
}

function changedAt(folder: string, name: string): number {
  return statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
