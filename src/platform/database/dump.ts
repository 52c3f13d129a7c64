import type { ClientBase } from 'pg';
import { appliedMigrations, CREATE_HISTORY } from './migrate.js';

const ROWS_IN_STATEMENT = 200;

const TABLES = `
  SELECT c.oid::regclass::text AS name, array_agg(quote_ident(a.attname) ORDER BY a.attnum) AS columns
  FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
  WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped
  GROUP BY c.oid ORDER BY 1`;
const FOREIGN_KEYS = `FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace ORDER BY conname`;
const DROP_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I;', conrelid::regclass, conname) AS line ${FOREIGN_KEYS}`;
const ADD_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS line
  ${FOREIGN_KEYS}`;
const SET_SEQUENCES = `
  SELECT format('ALTER SEQUENCE %I RESTART WITH %s;', sequencename, last_value + increment_by) AS line
  FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1`;

export interface DumpProgress {
  table: string;
  rows: number;
}

/**
 * One snapshot of the database, as SQL that restores it whole or not at all. The schema is given by the
 * migrations themselves, so it suits every PostgreSQL that they do, though the embedded one is newer.
 * PGlite's own `pgDump` holds the whole dump in one string, and edits lines of it that may be users' text.
 */
export async function* dumpStatements(session: ClientBase, progress: DumpProgress): AsyncGenerator<string> {
  await session.query(
    `BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = 'UTC'`,
  );
  const migrations = await appliedMigrations(session);
  yield `-- A Ladderpost database, to be restored into an empty one. It holds secrets.\n`;
  yield `SET client_encoding = 'UTF8';\nBEGIN;\n${CREATE_HISTORY};\n\n`;
  for (const { sql } of migrations) yield `${sql}\n`;

  // With the foreign keys off, tables load in any order. Putting them back checks every row.
  yield await lines(session, DROP_FOREIGN_KEYS);
  const { rows: tables } = await session.query<{ name: string; columns: string[] }>(TABLES);
  for (const { name, columns } of tables) {
    progress.table = name;
    const values = columns.map((column) => `quote_nullable(${column})`).join(', ');
    await session.query(`DECLARE dumped CURSOR FOR SELECT concat_ws(', ', ${values}) AS line FROM ${name}`);
    for (;;) {
      const { rows } = await session.query<{ line: string }>(`FETCH ${ROWS_IN_STATEMENT} FROM dumped`);
      if (rows.length === 0) break;
      progress.rows += rows.length;
      yield `INSERT INTO ${name} (${columns.join(', ')}) VALUES\n${rows.map(({ line }) => `(${line})`).join(',\n')};\n`;
    }
    await session.query('CLOSE dumped');
  }
  yield await lines(session, ADD_FOREIGN_KEYS);
  yield await lines(session, SET_SEQUENCES);
  await session.query('COMMIT');
  yield 'COMMIT;\n';
}

async function lines(session: ClientBase, query: string): Promise<string> {
  const { rows } = await session.query<{ line: string }>(query);
  return rows.map(({ line }) => `${line}\n`).join('');
}
