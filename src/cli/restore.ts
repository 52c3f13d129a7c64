import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { withSession } from '../platform/database/connect.js';
import { checkHeading, restoreDump } from '../platform/database/restore.js';
import { statementsOf } from '../platform/database/sql-statements.js';
import { describeError, Log } from '../platform/log.js';
import { OperatorError } from '../platform/operator-error.js';
import { counted } from '../words/index.js';
import { commandConfig } from './config.js';
import { say, withProgress } from './terminal.js';

export async function restore(file: string, moved: boolean): Promise<void> {
  const config = commandConfig();
  const log = new Log(config, process.stderr);
  const progress = { table: '', rows: 0 };
  const statements = statementsOf(textOf(file));
  try {
    // Before the database is opened, so that a wrong file makes no data folder.
    const first = await statements.next();
    checkHeading(first.done ? '' : first.value);
    await withSession(config, log, (session, schema) =>
      withProgress(
        () => `Restoring: ${counted(progress.rows, 'row')} so far…`,
        () => restoreDump(session, schema, statements, { progress, moved, log }),
      ),
    );
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(`${file === '-' ? 'Standard input' : file} was not restored. ${error.message}`);
  } finally {
    await statements.return(undefined);
  }
  say(
    `Restored ${counted(progress.rows, 'row')} into ${config.databaseUrl ? 'PostgreSQL' : config.dataDir}.`,
  );
}

async function* textOf(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    const bytes: Readable = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of bytes) yield decoder.decode(chunk as Buffer, { stream: true });
  } catch (error) {
    throw new OperatorError(
      error instanceof TypeError
        ? 'It is not UTF-8 text. If it is compressed, unpack it; if PowerShell wrote it with >, dump again to a FILE.'
        : `It cannot be read: ${describeError(error)}`,
    );
  }
}
