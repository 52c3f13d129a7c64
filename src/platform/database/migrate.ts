import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { packageFile, packageVersion } from '../package-files.js';
import { beginLongWork, type Session } from './session.js';

export const FIRST_MIGRATION = '20261225000000_init';
/** The lock and the table are Prisma's own, so `prisma migrate` agrees with what is done here. */
const PRISMA_LOCK = 72707369;
export const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/**
 * Applies the migrations that are missing, each in one transaction, without the binary that Prisma
 * downloads. Instances that start together take turns. On failure the caller drops the connection.
 */
export async function migrate(session: Session, schema: string, log: Log): Promise<void> {
  for (let more = true; more;) {
    await beginMigrating(session, schema);
    more = await applyNextMigration(session, log);
    await session.query('COMMIT');
  }
}

/** Gives whether there was one. */
export async function applyNextMigration(session: Session, log: Log): Promise<boolean> {
  const next = nextMigration(await appliedMigrations(session));
  if (!next) return false;
  log.info('Migrating the database', { migration: next.name });
  // A dump holds this table, so that it never sees a migration half done.
  await session.query('LOCK _prisma_migrations');
  await session.query(next.sql);
  await session.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, logs, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, $4, now(), 1)`,
    [randomUUID(), next.checksum, next.name, `Applied by Ladderpost ${packageVersion()}`],
  );
  return true;
}

export function nextMigration(applied: readonly Migration[]): Migration | undefined {
  return readMigrations().find(({ name }) => !applied.some((migration) => migration.name === name));
}

export async function hasHistory(session: Session): Promise<boolean> {
  return (await session.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`)).rowCount === 1;
}

/** Begins a transaction in which nobody else migrates, and the schema and its list of migrations exist. */
export async function beginMigrating(session: Session, schema: string): Promise<void> {
  await beginLongWork(session);
  await session.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`);
  // `IF NOT EXISTS` would need the right to create schemas even where this one exists.
  const { rowCount } = await session.query('SELECT FROM pg_namespace WHERE nspname = $1', [schema]);
  if (!rowCount) await session.query(`CREATE SCHEMA ${pg.escapeIdentifier(schema)}`);
  await session.query(CREATE_HISTORY);
}

/** The migrations that the database has, in order. Refuses a database that has any other. */
export async function appliedMigrations(session: Session): Promise<Migration[]> {
  const known = readMigrations();
  const { rows: applied } = await session.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
  );
  if (applied.length > 0 && !applied.some(({ name }) => name === FIRST_MIGRATION)) {
    throw new OperatorError(
      `This database holds another program's Prisma tables (its migrations include ${applied[0].name}). Give Ladderpost a database of its own, or add ?schema=ladderpost to DATABASE_URL.`,
    );
  }
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) {
      throw new OperatorError(
        `The data belongs to a newer Ladderpost: it has the migration ${name}, which this one does not know. Upgrade the program.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new OperatorError(
        `The migration ${name} differs from the one that this database was given. Restore that file, or reinstall the program.`,
      );
    }
  }
  return known.filter(({ name }) => applied.some((migration) => migration.name === name));
}

function readMigrations(): Migration[] {
  const folder = packageFile('prisma/migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: hash('sha256', sql) };
    });
}
