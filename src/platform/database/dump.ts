import { OperatorError } from '../operator-error.js';
import { appliedMigrations, CREATE_HISTORY } from './migrate.js';
import { beginLongWork, type Session } from './session.js';

export const DUMP_HEADING = '-- A Ladderpost database, to be restored into an empty one. It holds secrets.';
const ROWS_IN_STATEMENT = 200;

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

/**
 * One snapshot of the database, as SQL that restores it whole or not at all. The schema is given by the
 * migrations themselves, so it suits every PostgreSQL that they do, though the embedded one is newer.
 * PGlite's own `pgDump` holds the whole dump in one string, and edits lines of it that may be users' text.
 */
export async function* dumpStatements(session: Session, progress: DumpProgress): AsyncGenerator<string> {
  await beginLongWork(session, 'ISOLATION LEVEL REPEATABLE READ READ ONLY');
  await session.query(`SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = 'UTC'; SET LOCAL bytea_output = hex`);
  const history = await session.query(`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`);
  if (!history.rowCount)
    throw new OperatorError('The database is empty. Set DATA_DIR or DATABASE_URL as for the server.');
  const migrations = await appliedMigrations(session);
  const definitions = [CREATE_HISTORY, ...migrations.map(({ sql }) => sql)].join('\n');
  const lines = async (query: string): Promise<string> => {
    const { rows } = await session.query<{ line: string }>(query, [definitions]);
    return rows.map(({ line }) => `${line}\n`).join('');
  };
  yield `${DUMP_HEADING}\nSET client_encoding = 'UTF8';\nBEGIN;\n${CREATE_HISTORY};\n\n`;
  for (const { sql } of migrations) yield `${sql}\n`;

  // The foreign keys are off while the tables load, and putting them back checks every row.
  // Tables go by name, so boards come before the games whose trigger looks for them.
  yield await lines(DROP_FOREIGN_KEYS);
  const { rows: tables } = await session.query<{ name: string; columns: string[] }>(TABLES, [definitions]);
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
  yield await lines(ADD_FOREIGN_KEYS);
  for (const { name } of (await session.query<{ name: string }>(SEQUENCES, [definitions])).rows) {
    // Not from `pg_sequences`, which has no value for a sequence that was restored and not used since.
    const { rows } = await session.query<{ next: string }>(
      `SELECT last_value + is_called::int AS next FROM ${name}`,
    );
    yield `ALTER SEQUENCE ${name} RESTART WITH ${rows[0].next};\n`;
  }
  await session.query('COMMIT');
  yield 'COMMIT;\n';
}
