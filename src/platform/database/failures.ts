import pg from 'pg';

/** Prisma's codes for a database that is away, out of connections or too slow. */
const PRISMA_OUTAGES = /^P(100[0-38]|101[017]|2024|2028|2037)$/;
/** SQLSTATE classes: connection lost, out of resources, shutting down or cancelled; a deadlock; and a standby that takes no writes. */
const POSTGRES_OUTAGES = /^(08|53|57|40|25006)/;
const ADAPTER_OUTAGES = new Set([
  'DatabaseNotReachable',
  'ConnectionClosed',
  'SocketTimeout',
  'TooManyConnections',
]);
/** `pg` gives these no code. */
const DRIVER_OUTAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|is not queryable|\bE(CONN|HOSTUNREACH|NETUNREACH|PIPE|TIMEDOUT|AI_AGAIN|NOTFOUND)/;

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
    POSTGRES_OUTAGES.test(originalCode) ||
    ADAPTER_OUTAGES.has(kind) ||
    DRIVER_OUTAGES.test(`${code} ${message}`)
  );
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
