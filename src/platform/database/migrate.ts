import { hash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClientBase } from 'pg';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { packageFile } from '../package-files.js';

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

interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/**
 * Applies the migrations that are missing, each in one transaction, without the binary that Prisma
 * downloads. Instances that start together take turns. On failure the caller drops the connection.
 */
export async function migrate(client: ClientBase, log: Log): Promise<void> {
  let next: Migration | undefined;
  do {
    await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${CREATE_HISTORY}`);
    const applied = (await appliedMigrations(client)).map(({ name }) => name);
    next = readMigrations().find(({ name }) => !applied.includes(name));
    if (next) {
      log.info('Migrating the database', { migration: next.name });
      await client.query(next.sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, now(), 1)`,
        [randomUUID(), next.checksum, next.name],
      );
    }
    await client.query('COMMIT');
  } while (next);
}

/** Those that the database has, in order. Refuses a database that has any other. */
export async function appliedMigrations(client: ClientBase): Promise<Migration[]> {
  const known = readMigrations();
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
  );
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) {
      throw new OperatorError(
        `This database belongs to a newer Ladderpost: it has the migration ${name}, which this one does not know. Upgrade the program.`,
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
