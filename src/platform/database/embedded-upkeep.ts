import type { Pool } from 'pg';

/** A tenth of the usual sample: nothing else can use the one connection while a table is analysed. */
const SMALL_SAMPLE = 'SET default_statistics_target = 10';
const COUNT_RECENT_CHANGES = 'SELECT pg_stat_force_next_flush()';
const CHANGED_TABLES =
  'SELECT quote_ident(relname) AS value FROM pg_stat_user_tables WHERE n_mod_since_analyze + n_dead_tup > 0';
const LOG_POSITION = 'SELECT pg_current_wal_insert_lsn()::text AS value';

/** PGlite has no background processes. Gives the round of work that stands in for them. */
export function upkeepOf(pool: Pool): () => Promise<void> {
  const read = async (query: string): Promise<string[]> =>
    (await pool.query<{ value: string }>(query)).rows.map(({ value }) => value);
  let tidyAt: string | undefined;

  return async () => {
    if ((await read(LOG_POSITION))[0] === tidyAt) return;
    await pool.query(`${SMALL_SAMPLE}; ${COUNT_RECENT_CHANGES}`);
    // One table at a time, so that requests are served in between.
    for (const table of await read(CHANGED_TABLES)) await pool.query(`VACUUM (ANALYZE) ${table}`);
    await pool.query('CHECKPOINT');
    [tidyAt] = await read(LOG_POSITION);
  };
}
