import { createWriteStream, lstatSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { withSession } from '../platform/database/connect.js';
import { OWNER_ONLY, writeDumpFile } from '../platform/database/dump-file.js';
import { dumpStatements, takeSnapshot, type DumpProgress } from '../platform/database/dump.js';
import type { Session } from '../platform/database/session.js';
import { describeError, Log } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';
import { counted } from '../words/index.js';
import { configOfExistingDatabase } from './config.js';
import { remark, withProgress } from './terminal.js';

export async function dump(file = '-'): Promise<void> {
  const progress = { table: '', rows: 0 };
  const config = configOfExistingDatabase();
  await withSession(config, new Log(config, process.stderr), (session) =>
    withProgress(
      () => `Dumping ${progress.table}: ${counted(progress.rows, 'row')} so far…`,
      () => write(session, progress, file),
    ),
  );
  remark(`Dumped ${counted(progress.rows, 'row')}.`);
}

async function write(session: Session, progress: DumpProgress, file: string): Promise<void> {
  try {
    const statements = dumpStatements(await takeSnapshot(session), session, progress);
    if (file === '-') await pipeline(statements, process.stdout);
    else if (lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true)
      await writeDumpFile(statements, file);
    // A pipe, a device or a link is written to, not replaced.
    else await pipeline(statements, createWriteStream(file, { mode: OWNER_ONLY }));
  } catch (error) {
    throw new OperatorError(`The dump failed: ${describeError(error)}`);
  }
}
