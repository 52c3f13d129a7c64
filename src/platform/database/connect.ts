import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { MINUTE, SECOND } from '../clock.js';
import type { Config } from '../config.js';
import { describeError, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { Poller } from '../poller.js';
import { Database } from './database.js';
import { startEmbedded } from './embedded.js';
import { migrate } from './migrate.js';

const OLDEST_POSTGRES = 15;
const CONNECT_TIMEOUT = 3 * SECOND;
const QUERY_TIMEOUT = 10 * SECOND;

type SessionWork = (session: pg.ClientBase) => Promise<void>;

export interface Connection {
  readonly database: Database;
  close(): Promise<void>;
}

/** Opens the configured database, migrated and ready. */
export function connect(config: Config, log: Log): Promise<Connection> {
  return config.databaseUrl ? connectToServer(config, log) : connectToEmbedded(config, log);
}

/** Runs `work` on one plain connection to the configured database, which is not migrated. */
export async function withSession(config: Config, work: SessionWork): Promise<void> {
  if (config.databaseUrl) return inSession(serverOf(config), work);
  const embedded = await startEmbedded(config.dataDir);
  await inSession(embedded.poolConfig, work).finally(() => embedded.stop());
}

function serverOf(config: Config): pg.ClientConfig {
  return {
    connectionString: config.databaseUrl,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
  };
}

async function connectToServer(config: Config, log: Log): Promise<Connection> {
  const server = serverOf(config);
  await prepare(server, log);
  const pool = { ...server, max: config.databasePoolSize, query_timeout: QUERY_TIMEOUT };
  const database = client(new PrismaPg(pool, { statementNameGenerator: ({ sql }) => preparedName(sql) }));
  return { database, close: () => database.$disconnect() };
}

async function connectToEmbedded(config: Config, log: Log): Promise<Connection> {
  const embedded = await startEmbedded(config.dataDir);
  await prepare(embedded.poolConfig, log).catch(async (error: unknown) => {
    await embedded.stop();
    throw error;
  });
  // No named statements here: they would outlive their connection.
  const database = client(new PrismaPg(embedded.poolConfig));

  // PGlite has no background processes, so nothing else would ever do this.
  const upkeep = new Poller('database upkeep', MINUTE, log, async () => {
    await database.$executeRaw`VACUUM (ANALYZE)`;
    await database.$executeRaw`CHECKPOINT`;
  });
  return {
    database,
    async close() {
      await upkeep.stop();
      await database.$disconnect();
      await embedded.stop();
    },
  };
}

function client(adapter: PrismaPg): Database {
  // The minimal format keeps a query's arguments, and with them names and seeds, out of its error.
  return new Database({
    adapter,
    errorFormat: 'minimal',
    transactionOptions: { maxWait: QUERY_TIMEOUT, timeout: 3 * QUERY_TIMEOUT },
  });
}

/** A statement that begins with `-- prepare as <name>` is planned once for each connection. */
function preparedName(sql: string): string {
  return /^\s*-- prepare as (\w+)/.exec(sql)?.[1] ?? '';
}

function prepare(config: pg.ClientConfig, log: Log): Promise<void> {
  return inSession(config, (session) => migrate(session, log));
}

async function inSession(config: pg.ClientConfig, work: SessionWork): Promise<void> {
  const connection = new pg.Client(config);
  // The query in hand fails with the same error.
  connection.on('error', () => undefined);
  try {
    await connection.connect();
    const { rows } = await connection.query<{ server_version: string }>('SHOW server_version');
    const version = parseInt(rows[0].server_version);
    if (version < OLDEST_POSTGRES) {
      throw new OperatorError(
        `DATABASE_URL leads to PostgreSQL ${version}, but ${OLDEST_POSTGRES} or later is needed.`,
      );
    }
    await work(connection);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const where = config.connectionString
      ? `at ${connection.host}:${connection.port} (DATABASE_URL)`
      : 'in DATA_DIR';
    throw new OperatorError(`The database ${where} cannot be used: ${describeError(error)}`);
  } finally {
    await connection.end();
  }
}
