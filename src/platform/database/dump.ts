import type { Pool, QueryArrayResult } from 'pg';
import { OperatorError } from '../operator-error.js';
import { appliedMigrations, CREATE_HISTORY, hasHistory, type Migration } from './migrate.js';
import { beginLongWork, type Session } from './session.js';

export const DUMP_HEADING = '-- A Ladderpost database, to be restored into an empty one. It holds secrets.';
/** A game that was in play may have ended since, and shown its seed. A client's seed could then choose any throw. */
export const IGNORE_CLIENT_SEEDS = `UPDATE games SET client_seeds_ignored = true
  WHERE ended_at IS NULL AND current_setting('ladderpost.moved', true) IS DISTINCT FROM 'on';\n`;
const ROWS_IN_STATEMENT = 200;
const AS_TEXT = { getTypeParser: () => (text: string) => text };
const BOOLEAN = 16;

/** `$1` is the text of the migrations. A table that they never name is another program's, and could not be restored. */
const OUR_TABLES = `
  SELECT oid FROM pg_class
  WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind = 'r'
    AND relname::text = ANY (regexp_split_to_array($1, '\\W+'))`;
const TABLES = `
  SELECT attrelid::regclass::text AS name, array_agg(quote_ident(attname) ORDER BY attnum) AS columns
  FROM pg_attribute WHERE attrelid IN (${OUR_TABLES}) AND attnum > 0 AND NOT attisdropped
  GROUP BY attrelid ORDER BY 1`;
const FOREIGN_KEYS = `FROM pg_constraint WHERE contype = 'f' AND conrelid IN (${OUR_TABLES}) ORDER BY conname`;
const DROP_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I;', conrelid::regclass, conname) AS line ${FOREIGN_KEYS}`;
const ADD_FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s;', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS line
  ${FOREIGN_KEYS}`;
const SEQUENCES = `
  SELECT DISTINCT c.oid::regclass::text AS name FROM pg_class c JOIN pg_depend ON objid = c.oid
  WHERE relkind = 'S' AND refobjid IN (${OUR_TABLES}) ORDER BY 1`;

export interface DumpProgress {
  table: string;
  rows: number;
}

/** The database at one moment. Each table's rows wait in a cursor of the same name. */
export interface Snapshot {
  readonly migrations: readonly Migration[];
  readonly tables: readonly { name: string; columns: string[] }[];
  readonly beforeRows: string;
  readonly afterRows: string;
}

/**
 * Begins a transaction, which the caller ends. With `WITH HOLD`, its COMMIT copies the rows aside, where they
 * can be read until the cursors are closed.
 */
export async function takeSnapshot(session: Session, hold: '' | 'WITH HOLD' = ''): Promise<Snapshot> {
  if (!(await hasHistory(session)))
    throw new OperatorError('The database is empty. Set DATA_DIR or DATABASE_URL as for the server.');
  await beginLongWork(session, 'ISOLATION LEVEL REPEATABLE READ READ ONLY');
  // The lock waits for a migration that is under way, and comes before the first read fixes the moment.
  await session.query(`LOCK _prisma_migrations IN ACCESS SHARE MODE;
    SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = 'UTC'; SET LOCAL bytea_output = hex`);
  const migrations = await appliedMigrations(session);
  const definitions = [`${CREATE_HISTORY};\n`, ...migrations.map(({ sql }) => sql)].join('\n');
  const ask = async <Row extends object>(query: string): Promise<Row[]> =>
    (await session.query<Row>(query, [definitions])).rows;
  const lines = async (query: string): Promise<string> =>
    (await ask<{ line: string }>(query)).map(({ line }) => `${line}\n`).join('');

  const tables = await ask<Snapshot['tables'][number]>(TABLES);
  for (const { name, columns } of tables)
    await session.query(`DECLARE ${name} NO SCROLL CURSOR ${hold} FOR SELECT ${columns.join()} FROM ${name}`);
  // The foreign keys are off while the tables load, and putting them back checks every row.
  const beforeRows = `${definitions}\n${await lines(DROP_FOREIGN_KEYS)}`;
  let afterRows = await lines(ADD_FOREIGN_KEYS);
  for (const { name } of await ask<{ name: string }>(SEQUENCES)) {
    // Not from `pg_sequences`, which has no value for a sequence that was restored and not used since.
    const { rows } = await session.query<{ next: string }>(
      `SELECT last_value + is_called::int AS next FROM ${name}`,
    );
    afterRows += `ALTER SEQUENCE ${name} RESTART WITH ${rows[0].next};\n`;
  }
  // The dump says so itself, for those who load it with psql.
  if (tables.some(({ columns }) => columns.includes('client_seeds_ignored')))
    afterRows += IGNORE_CLIENT_SEEDS;
  return { migrations, tables, beforeRows, afterRows };
}

/**
 * A snapshot as SQL that restores it whole or not at all. The schema is given by the migrations
 * themselves, so it suits every PostgreSQL that they do, though the embedded one is newer.
 * PGlite's own `pgDump` holds the whole dump in one string, and edits lines of it that may be users' text.
 */
export async function* dumpStatements(
  { beforeRows, tables, afterRows }: Snapshot,
  reader: Session | Pool,
  progress: DumpProgress = { table: '', rows: 0 },
): AsyncGenerator<string> {
  yield `${DUMP_HEADING}\nSET client_encoding = 'UTF8';\nBEGIN;\n${beforeRows}`;
  // Tables go by name, so boards come before the games whose trigger looks for them.
  for (const { name, columns } of tables) {
    progress.table = name;
    const text = `FETCH ${ROWS_IN_STATEMENT} FROM ${name}`;
    for (;;) {
      const fetched = await reader.query<(string | null)[]>({ text, rowMode: 'array', types: AS_TEXT });
      if (fetched.rows.length === 0) break;
      progress.rows += fetched.rows.length;
      yield `INSERT INTO ${name} (${columns.join(', ')}) VALUES\n${valuesOf(fetched)};\n`;
    }
  }
  yield `${afterRows}COMMIT;\n`;
}

/** Quoted here and not in the cursor, which would take several times as long to copy its rows aside. */
function valuesOf({ rows, fields }: QueryArrayResult<(string | null)[]>): string {
  const literal = (text: string | null, column: number): string => {
    if (text === null) return 'NULL';
    if (fields[column].dataTypeID === BOOLEAN) return `'${text === 't'}'`;
    return `${text.includes('\\') ? 'E' : ''}'${text.replace(/['\\]/g, '$&$&')}'`;
  };
  return rows.map((row) => `(${row.map(literal).join(', ')})`).join(',\n');
}
