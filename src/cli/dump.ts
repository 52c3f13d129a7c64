import { createWriteStream, lstatSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { withSession } from '../platform/database/connect.js';
import { dumpStatements } from '../platform/database/dump.js';
import { describeError } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';
import { counted } from '../words/index.js';
import { configOfExistingDatabase } from './existing-database.js';
import { remark, withProgress } from './terminal.js';

const OWNER_ONLY = 0o600;

export async function dump(file = '-'): Promise<void> {
  const progress = { table: '', rows: 0 };
  await withSession(configOfExistingDatabase(), (session) =>
    withProgress(
      () => `Dumping ${progress.table}: ${counted(progress.rows, 'row')} so far…`,
      () => write(dumpStatements(session, progress), file),
    ),
  );
  remark(`Dumped ${counted(progress.rows, 'row')}.`);
}

async function write(statements: AsyncIterable<string>, file: string): Promise<void> {
  try {
    if (file === '-') await pipeline(statements, process.stdout);
    else if (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true)
      await replaceFile(statements, file);
    // A pipe, a device or a link is written to, not replaced.
    else await pipeline(statements, createWriteStream(file, { mode: OWNER_ONLY }));
  } catch (error) {
    throw new OperatorError(`The dump failed: ${describeError(error)}`);
  }
}

/** Written aside and then moved, so that a dump which fails never takes the place of a good one. */
async function replaceFile(statements: AsyncIterable<string>, file: string): Promise<void> {
  const aside = `${file}.${process.pid}.partial`;
  try {
    await pipeline(statements, createWriteStream(aside, { mode: OWNER_ONLY, flush: true }));
    await rename(aside, file);
  } finally {
    await rm(aside, { force: true });
  }
}
