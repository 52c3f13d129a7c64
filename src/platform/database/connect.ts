import { Clock, MINUTE } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { Poller } from '../poller.js';
import { backUpBeforeMigrating } from './backup-folder.js';
import { closeDataFolder } from './data-folder.js';
import { followDatabaseClock, setClock } from './database-clock.js';
import { readDatabaseUrl } from './database-url.js';
import { Database } from './database.js';
import { upkeepOf } from './embedded-upkeep.js';
import { EmbeddedDatabase } from './embedded.js';
import { migrate } from './migrate.js';
import { embeddedPool, serverPool } from './pool.js';
import { findServer } from './postgres-server.js';
import { inSession, type Session } from './session.js';

const POOL_SIZE = 10;
const EMBEDDED_SCHEMA = 'public';

export interface Connection {
  readonly database: Database;
  close(): Promise<void>;
}

/** Opens the configured database, migrated and ready, and keeps `clock` by the database's own. */
export function connect(config: Config, log: Log, clock = new Clock()): Promise<Connection> {
  return config.databaseUrl
    ? connectToServer(config.databaseUrl, config, log, clock)
    : connectToEmbedded(config, log);
}

/** Runs `work` on one plain connection to the configured database, which is not migrated. */
export async function withSession(
  config: Config,
  log: Log,
  work: (session: Session, schema: string) => Promise<void>,
): Promise<void> {
  if (config.databaseUrl) {
    const server = await findServer(readDatabaseUrl(config.databaseUrl), log);
    return inSession(server.config, (session) => work(session, server.schema));
  }
  const embedded = await EmbeddedDatabase.start(config.dataDir, log);
  await inSession(embedded.poolConfig, (session) => work(session, EMBEDDED_SCHEMA)).finally(() =>
    embedded.stop(),
  );
}

async function connectToServer(
  databaseUrl: string,
  { databasePoolSize, backupDir, dataDir }: Config,
  log: Log,
  clock: Clock,
): Promise<Connection> {
  closeDataFolder(dataDir, log);
  const url = readDatabaseUrl(databaseUrl);
  const { config, schema } = await findServer(url, log);
  await inSession(config, async (session) => {
    if (backupDir) await backUpBeforeMigrating(session, backupDir, log);
    await migrate(session, schema, log);
    await setClock(clock, session, log);
  });
  const pool = serverPool({ ...config, max: databasePoolSize ?? url.poolSize ?? POOL_SIZE });
  const database = new Database(pool, { schema, log, namedStatements: url.namedStatements });
  return connectionTo(database, followDatabaseClock(clock, pool, log));
}

/** The embedded database reads this machine's clock, so there is no other to follow. */
async function connectToEmbedded({ dataDir, backupDir }: Config, log: Log): Promise<Connection> {
  const embedded = await EmbeddedDatabase.start(dataDir, log);
  await inSession(embedded.poolConfig, async (session) => {
    if (backupDir) await backUpBeforeMigrating(session, backupDir, log);
    await migrate(session, EMBEDDED_SCHEMA, log);
  }).catch(async (error: unknown) => {
    await embedded.stop();
    throw error;
  });
  const pool = embeddedPool(embedded.poolConfig);
  const database = new Database(pool, { schema: EMBEDDED_SCHEMA, log, namedStatements: true });
  return connectionTo(database, new Poller('database upkeep', MINUTE, log, upkeepOf(pool)), embedded);
}

function connectionTo(database: Database, background: Poller, embedded?: EmbeddedDatabase): Connection {
  return {
    database,
    async close() {
      await background.stop();
      await database.$disconnect();
      await database.pool.end();
      await embedded?.stop();
    },
  };
}
