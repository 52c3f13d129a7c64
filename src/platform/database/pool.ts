import pg from 'pg';
import { SECOND } from '../clock.js';
import { Client } from './client.js';
import { PREPARED_TIMEOUT, QUERY_TIMEOUT } from './database.js';

/** What the code takes for granted, whatever the database's own defaults are. */
const SETTINGS = {
  // Prisma sends times with no zone, and drops the zone of those that it reads.
  TimeZone: 'UTC',
  DateStyle: 'ISO',
  bytea_output: 'hex',
  default_transaction_isolation: 'read committed',
  // Every query here is meant for an index. Plans are kept, those of foreign keys too, and a sequential
  // scan that was cheap while a table was tiny would stay until the table is next analysed.
  enable_seqscan: 'off',
  jit: 'off',
};

/**
 * A query that the driver gives up on goes on running, and holds a backend. So the server's limits come
 * first, and the driver's only end the wait for a server that has stopped answering.
 */
const SERVER_LIMITS = { statement_timeout: QUERY_TIMEOUT, lock_timeout: PREPARED_TIMEOUT - SECOND / 2 };
const DRIVER_LIMIT = QUERY_TIMEOUT + SECOND / 2;

export function serverPool(config: pg.PoolConfig): pg.Pool {
  return openPool({ ...config, query_timeout: DRIVER_LIMIT }, { ...SETTINGS, ...SERVER_LIMITS });
}

/** PGlite cannot interrupt a statement, and has no other session to wait for. */
export function embeddedPool(config: pg.PoolConfig): pg.Pool {
  return openPool(config, SETTINGS);
}

function openPool(config: pg.PoolConfig, settings: Record<string, string | number>): pg.Pool {
  const setAll = Object.entries(settings)
    .map(([name, value]) => `SET ${name} = '${value}'`)
    .join('; ');
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
  const pool = new pg.Pool({ ...config, Client, onConnect: (client) => client.query(setAll) });
  // A query in hand fails with the same error, and the pool replaces the connection.
  pool.on('connect', (client) => client.on('error', () => undefined)).on('error', () => undefined);
  // Prisma hands a connection back even if its ROLLBACK timed out. A turn written there would never be committed.
  pool.on('release', (_error, client) => {
    if (client.getTransactionStatus() !== 'I') void client.end();
  });
  return pool;
}
