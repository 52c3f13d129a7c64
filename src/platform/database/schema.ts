import pg from 'pg';
import type { Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { FIRST_MIGRATION } from './migrate.js';
import type { Session } from './session.js';

export interface SchemaChoice {
  readonly schema: string;
  /** Whether a new connection looks there first by itself. */
  readonly isDefault: boolean;
}

/** Who made the tables: 1.0, which took no notice of `?schema=`, or a later release, which signs its migrations. */
type Maker = '1.0' | 'later' | undefined;

/** The schema that holds the tables, or is to hold them. `wanted` is what DATABASE_URL names. */
export async function chooseSchema(
  session: Session,
  wanted: string | undefined,
  log: Log,
): Promise<SchemaChoice> {
  const { rows } = await session.query<{ name: string }>('SELECT unnest(current_schemas(false)) AS name');
  const searchPath = rows.map(({ name }) => name);
  const choose = (schema: string): SchemaChoice => ({ schema, isDefault: schema === searchPath[0] });
  if (wanted && (await makerOf(session, wanted)) === 'later') return choose(wanted);

  for (const schema of searchPath) {
    const maker = await makerOf(session, schema);
    if (!maker || (wanted && maker === 'later')) continue;
    if (wanted && wanted !== schema)
      log.warn(
        `DATABASE_URL names the schema ${wanted}, but Ladderpost 1.0 put its tables in ${schema}, so those are used. Take schema= out of the URL.`,
      );
    return choose(schema);
  }
  const schema = wanted ?? searchPath.at(0);
  if (schema) return choose(schema);
  throw new OperatorError(
    "The database role's search_path has no schema that it may use. Add ?schema=ladderpost to DATABASE_URL.",
  );
}

async function makerOf(session: Session, schema: string): Promise<Maker> {
  const { rowCount } = await session.query(
    `SELECT FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
     WHERE nspname = $1 AND relname = '_prisma_migrations' AND has_table_privilege(c.oid, 'SELECT')`,
    [schema],
  );
  if (!rowCount) return undefined;
  const { rows } = await session.query<{ maker: Maker }>(
    `SELECT CASE WHEN logs IS NULL THEN '1.0' ELSE 'later' END AS maker
     FROM ${pg.escapeIdentifier(schema)}._prisma_migrations WHERE migration_name = $1`,
    [FIRST_MIGRATION],
  );
  return rows.at(0)?.maker;
}
