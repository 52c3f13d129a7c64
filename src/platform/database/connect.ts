import pg from 'pg';
import { MINUTE, SECOND } from '../clock.js';
import type { Config } from '../config.js';
import { describeError, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { Poller } from '../poller.js';
import { Database, QUERY_TIMEOUT } from './database.js';
import { upkeepOf } from './embedded-upkeep.js';
import { startEmbedded } from './embedded.js';
import { migrate } from './migrate.js';

const OLDEST_POSTGRES = 15;
const CONNECT_TIMEOUT = 3 * SECOND;

/**
 * Every query here is meant for an index. Plans are kept, those of foreign keys too, and a sequential scan
 * that was cheap while a table was tiny would stay until the table is next analysed.
 */
const SESSION_SETTINGS = 'SET enable_seqscan = off; SET jit = off';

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
  return open({ ...server, max: config.databasePoolSize, query_timeout: QUERY_TIMEOUT });
}

async function connectToEmbedded(config: Config, log: Log): Promise<Connection> {
  const embedded = await startEmbedded(config.dataDir);
  await prepare(embedded.poolConfig, log).catch(async (error: unknown) => {
    await embedded.stop();
    throw error;
  });
  const connection = open(embedded.poolConfig);
  const { database } = connection;
  const upkeep = new Poller('database upkeep', MINUTE, log, upkeepOf(database.pool));
  return {
    database,
    async close() {
      await upkeep.stop();
      await connection.close();
      await embedded.stop();
    },
  };
}

function open(config: pg.PoolConfig): Connection {
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
  const pool = new pg.Pool({ ...config, onConnect: (client) => client.query(SESSION_SETTINGS) });
  // A query in hand fails with the same error, and the pool replaces the connection.
  pool.on('connect', (client) => client.on('error', () => undefined)).on('error', () => undefined);
  // Prisma hands a connection back even if its ROLLBACK timed out. A turn written there would never be committed.
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I') void client.end();
  });

  const database = new Database(pool);
  return {
    database,
    async close() {
      await database.$disconnect();
      await pool.end();
    },
  };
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
