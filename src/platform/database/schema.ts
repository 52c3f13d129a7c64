import pg from 'pg';
import { OperatorError } from '../operator-error.js';
import { FIRST_MIGRATION } from './migrate.js';
import type { Session } from './session.js';

export interface SchemaChoice {
  readonly schema: string;
  /** Whether a new connection looks there first by itself. */
  readonly isDefault: boolean;
}

/** The schema that holds the tables, or is to hold them. `wanted` is what DATABASE_URL names. */
export async function chooseSchema(session: Session, wanted: string | undefined): Promise<SchemaChoice> {
  const { rows } = await session.query<{ name: string }>('SELECT unnest(current_schemas(false)) AS name');
  const searchPath = rows.map(({ name }) => name);
  let found: Tables | undefined;
  for (const schema of searchPath) found ??= await tablesIn(session, schema);

  if (
    wanted &&
    found &&
    found.schema !== wanted &&
    !found.signed &&
    !(await tablesIn(session, wanted))?.signed
  )
    throw new OperatorError(
      `DATABASE_URL names the schema ${wanted}, but the games are in ${found.schema}. Take schema= out of the URL.`,
    );
  const schema = wanted ?? found?.schema ?? searchPath.at(0);
  if (schema) return { schema, isDefault: schema === searchPath[0] };
  throw new OperatorError(
    "The database role's search_path has no schema that it may use. Add ?schema=ladderpost to DATABASE_URL.",
  );
}

interface Tables {
  readonly schema: string;
  /** Unsigned tables may have been made without regard to `?schema=`, so obeying it could hide their games. */
  readonly signed: boolean;
}

async function tablesIn(session: Session, schema: string): Promise<Tables | undefined> {
  const { rowCount } = await session.query(
    `SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
     WHERE nspname = $1 AND relname = '_prisma_migrations' AND has_table_privilege(c.oid, 'SELECT')`,
    [schema],
  );
  if (!rowCount) return undefined;
  const { rows } = await session.query<{ signed: boolean }>(
    `SELECT logs IS NOT NULL AS signed FROM ${pg.escapeIdentifier(schema)}._prisma_migrations WHERE migration_name = $1`,
    [FIRST_MIGRATION],
  );
  return rows.length > 0 ? { schema, signed: rows[0].signed } : undefined;
}
