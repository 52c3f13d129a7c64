import type pg from 'pg';
import { describeError } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { Client } from './client.js';

export type Session = pg.ClientBase;

/** Begins a transaction that may take long, whatever limits the role or the connection has. */
export async function beginLongWork(
  session: Session,
  mode = 'ISOLATION LEVEL READ COMMITTED',
): Promise<void> {
  await session.query(
    `BEGIN ${mode}; SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0;
     SET LOCAL idle_in_transaction_session_timeout = 0`,
  );
}

/** Runs `work` on a connection of its own. Whatever fails becomes one line for the operator. */
export async function inSession<Result>(
  config: pg.ClientConfig,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const client = new Client(config);
  // A query that comes after the connection is lost does not say why it was.
  let lost: Error | undefined;
  client.on('error', (error) => (lost ??= error));
  try {
    await client.connect();
    return await work(client);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const where = config.stream ? 'in DATA_DIR' : `at ${client.host}:${client.port} (DATABASE_URL)`;
    throw new OperatorError(`The database ${where} cannot be used: ${describeError(lost ?? error)}`);
  } finally {
    await client.end();
  }
}
