import { PrismaPg } from '@prisma/adapter-pg';
import type { Pool, QueryConfig, QueryResult, QueryResultRow } from 'pg';
import { Prisma, PrismaClient } from '../../generated/prisma/client.js';
import { SECOND } from '../clock.js';
import type { Log } from '../log.js';
import { isLostStatement } from './failures.js';

/** Nearly every request begins with a prepared statement, so this is how soon a frozen database gives a 503. */
export const PREPARED_TIMEOUT = 3 * SECOND;
export const QUERY_TIMEOUT = 10 * SECOND;

interface DatabaseOptions {
  /** Prisma names it in every query, while raw SQL finds it on the connection's search path. */
  readonly schema: string;
  readonly log: Log;
  /** Whether statements may be prepared by name, until a pooler is found to lose them. */
  namedStatements: boolean;
}

/** The Prisma client, as a token to inject. Only repositories and the platform use it. */
export class Database extends PrismaClient {
  constructor(
    readonly pool: Pool,
    private readonly options: DatabaseOptions,
  ) {
    super({
      // Where an install holds two copies of `pg`, the adapter would take this pool for settings, and open its own.
      // The field is private, so the adapter's version is pinned, and a test fails if the field stops working.
      adapter: Object.assign(new PrismaPg(pool, { schema: options.schema }), { externalPool: pool }),
      // The minimal format keeps a query's arguments, and with them names and seeds, out of its error.
      errorFormat: 'minimal',
      transactionOptions: { maxWait: QUERY_TIMEOUT, timeout: 3 * QUERY_TIMEOUT },
    });
  }

  /** A query straight to the pool, outside any transaction, which waits only briefly for a frozen server. */
  async quickQuery<Row extends QueryResultRow>(query: QueryConfig): Promise<QueryResult<Row>> {
    const name = this.options.namedStatements ? query.name : undefined;
    const limited = { ...query, name, query_timeout: this.pool.options.query_timeout && PREPARED_TIMEOUT };
    try {
      return await this.pool.query<Row>(limited);
    } catch (error) {
      if (!name || !isLostStatement(error)) throw error;
      if (this.options.namedStatements)
        this.options.log.warn(
          'A pooler in transaction mode loses prepared statements, so they are no longer used. See "Connection poolers" in docs/databases.md.',
        );
      this.options.namedStatements = false;
      // The statement never began, so it is safe to send again.
      return this.quickQuery(query);
    }
  }
}

/**
 * The database within a transaction. The embedded one has a single connection, so code that holds
 * one of these must make every query through it: any other would wait for ever.
 */
export type Transaction = Prisma.TransactionClient;

export { Prisma };

/** Runs a statement whose one value, `json`, is JSON text. That is far cheaper than Prisma's decoding of columns. */
export async function queryJson<Row>(database: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  return rowsIn(await database.$queryRaw<JsonValue[]>(statement));
}

/**
 * `queryJson` for the few statements that run all the time, outside any transaction. One that begins with
 * `-- prepare as <name>` is planned once for each connection, and it goes straight to Prisma's pool.
 */
export async function queryPrepared<Row>(database: Database, { text, values }: Prisma.Sql): Promise<Row[]> {
  const name = /^-- prepare as (\w+)/.exec(text)?.[1];
  return rowsIn((await database.quickQuery<JsonValue>({ name, text, values })).rows);
}

interface JsonValue {
  readonly json: string | null;
}

function rowsIn<Row>([{ json }]: JsonValue[]): Row[] {
  return json === null ? [] : (JSON.parse(json) as Row[]);
}

/** A `bytea` for Prisma. */
export function bytes(hex: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(hex, 'hex');
}
