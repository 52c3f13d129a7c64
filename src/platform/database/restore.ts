import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { DUMP_HEADING, IGNORE_CLIENT_SEEDS, type DumpProgress } from './dump.js';
import { appliedMigrations, applyNextMigration, beginMigrating } from './migrate.js';
import type { Session } from './session.js';

/** Refuses a file that is not a dump as it was written. `beginning` is its first statement, with the comment above. */
export function checkHeading(beginning = ''): void {
  if (beginning.startsWith(`${DUMP_HEADING}\r`))
    throw new OperatorError(
      "It was saved again with Windows line ends, which would change its players' texts. Use the file as it was written, or convert it with dos2unix.",
    );
  if (!beginning.startsWith(DUMP_HEADING))
    throw new OperatorError(
      'It was not written by ladderpost dump. What pg_dump wrote is restored by psql or pg_restore.',
    );
}

/** Runs a dump's statements in one transaction. On failure the caller drops the connection, which undoes them. */
export async function restoreDump(
  session: Session,
  schema: string,
  statements: AsyncIterable<string>,
  { progress, moved, log }: { progress: DumpProgress; moved: boolean; log: Log },
): Promise<void> {
  await beginMigrating(session, schema);
  if ((await appliedMigrations(session)).length > 0)
    throw new OperatorError(
      'The database is not empty: Ladderpost has been started on it. Set DATA_DIR to a new folder, or DATABASE_URL to a new database.',
    );

  await session.query(`SET LOCAL ladderpost.moved = ${moved ? 'on' : 'off'}`);
  let complete = false;
  for await (const statement of statements) {
    if (complete) throw new OperatorError('The file goes on after the end of the dump.');
    complete = statement === 'COMMIT;';
    // The dump's own transaction is replaced by this one, which commits only after the checks below.
    if (complete || statement === 'BEGIN;') continue;
    const { command, rowCount } = await session.query(statement);
    if (command === 'INSERT') progress.rows += rowCount ?? 0;
  }
  if (!complete) throw new OperatorError('The file is cut short: it does not end with COMMIT.');
  await appliedMigrations(session);
  if (!moved) {
    // An older dump has no column for the mark.
    while (await applyNextMigration(session, log));
    await session.query(IGNORE_CLIENT_SEEDS);
  }
  await session.query('COMMIT');
}
