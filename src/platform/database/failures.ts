import pg from 'pg';
import { phrase, type Cause } from '../../words/index.js';

/** Prisma's codes for a database that is away, out of connections or too slow. */
const PRISMA_OUTAGES = /^P(100[0-38]|101[017]|2024|2028|2037)$/;
const READ_ONLY = '25006';
const DISK_FULL = '53100';
const LOCK_TIMEOUT = '55P03';
const CANCELLED = '57014';
/** SQLSTATEs, or their classes. */
const POSTGRES_OUTAGES = [
  '08', // The connection was lost.
  READ_ONLY,
  '28', // The role may not log in.
  '3D000', // The database is gone.
  '40', // A deadlock.
  '53', // Out of disk, memory or connections.
  '55000', // The database takes no connections.
  LOCK_TIMEOUT,
  '57', // Cancelled, or shutting down.
  '58', // The disk failed.
];
const ADAPTER_OUTAGES = new Set([
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TlsConnectionError',
  'TooManyConnections',
]);
/** `pg` gives these no code. */
const DRIVER_OUTAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|is not queryable|connect ENOENT|\bE(CONN|HOSTUNREACH|NETUNREACH|PIPE|TIMEDOUT|AI_AGAIN|NOTFOUND)/;

interface DriverCause {
  readonly kind?: string;
  readonly originalCode?: string;
}

interface DatabaseError extends Error {
  readonly code?: string;
  readonly cause?: DriverCause;
  readonly meta?: { readonly driverAdapterError?: { readonly cause?: DriverCause } };
}

function driverCause(error: unknown): DriverCause {
  if (error instanceof pg.DatabaseError) return { originalCode: error.code };
  const { meta, cause } = (error ?? {}) as DatabaseError;
  return meta?.driverAdapterError?.cause ?? cause ?? {};
}

/** Whether the database is away or overloaded. A write that fails this way may yet have been committed. */
export function isOutage(error: unknown): boolean {
  const { code = '', message = '' } = (error ?? {}) as DatabaseError;
  const { kind = '', originalCode = '' } = driverCause(error);
  return (
    PRISMA_OUTAGES.test(code) ||
    POSTGRES_OUTAGES.some((state) => originalCode.startsWith(state)) ||
    ADAPTER_OUTAGES.has(kind) ||
    DRIVER_OUTAGES.test(`${code} ${message}`)
  );
}

/** One sentence on an outage, with nothing in it that a client should not see. */
export function describeOutage(error: unknown): Cause {
  const { originalCode } = driverCause(error);
  // A stopped embedded database gives its reason only as text.
  if (originalCode === DISK_FULL || /No space left on device/.test((error as Error).message))
    return phrase('database-full');
  if (originalCode === READ_ONLY) return phrase('database-read-only');
  if (originalCode === LOCK_TIMEOUT || originalCode === CANCELLED) return phrase('database-slow');
  return phrase('database-unreachable');
}

/** Whether a prepared statement is missing, or there already: a pooler has changed the session behind the connection. */
export function isLostStatement(error: unknown): boolean {
  return ['26000', '42P05'].includes(driverCause(error).originalCode ?? '');
}

/** Whether PostgreSQL itself refused the statement, which proves that none of it was committed. */
export function wasRolledBack(error: unknown): boolean {
  return driverCause(error).originalCode !== undefined && !isOutage(error);
}

/** Whether a write named a row that is gone, such as a player who was deleted a moment ago. */
export function isMissingReference(error: unknown): boolean {
  return driverCause(error).originalCode === '23503';
}

/** Whether PostgreSQL undid a transaction so that another could go on. */
export function lostDeadlock(error: unknown): boolean {
  return driverCause(error).originalCode === '40P01';
}
