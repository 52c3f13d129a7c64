const GAME_TABLES = { games: 'id', seats: 'game_id', tokens: 'game_id', turns: 'game_id', moves: 'game_id' };
const GAMES_IN_COPY = 10_000;

/**
 * Fills a database to `total` games with copies of those that were played out, row for row but under new
 * ids and keys: playing them all would take too long. A copy fails audit, since its id is in its hashes.
 */
export async function copyGamesUpTo(database, total) {
  for (let copy = 0; ; copy++) {
    const missing = total - (await database.number('SELECT count(*) FROM games'));
    if (missing <= 0) return;
    if ((await database.number(`SELECT count(*) FROM games WHERE status = 'finished'`)) === 0)
      throw new Error('No game was finished, so there is none to copy.');
    const statements = [];
    for (const [table, idColumn] of Object.entries(GAME_TABLES)) {
      const columns = await database.sql(
        'SELECT attname AS name FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum',
        [table],
      );
      const values = columns.map(({ name }) => copiedValue(table, idColumn, name));
      statements.push(
        `INSERT INTO ${table} SELECT ${values.join(', ')}
         FROM copied JOIN ${table} original ON original.${idColumn} = copied.old_id ORDER BY copied.new_id`,
      );
    }
    // The new ids begin with a time long past. Foreign keys hold by construction, so they are not checked.
    await database.sql(`
      SET session_replication_role = replica; SET work_mem = '256MB';
      CREATE TEMPORARY TABLE copied AS
        SELECT id AS old_id, (lpad(to_hex(${copy} * ${GAMES_IN_COPY} + row_number() OVER (ORDER BY id)), 12, '0')
          || right(gen_random_uuid()::text, 23))::uuid AS new_id
        FROM (SELECT id FROM games WHERE status = 'finished' ORDER BY id DESC LIMIT ${Math.min(missing, GAMES_IN_COPY)}) newest;
      ANALYZE copied; ${statements.join(';')}`);
  }
}

function copiedValue(table, idColumn, column) {
  if (column === idColumn) return 'copied.new_id';
  if (table === 'tokens' && column === 'hash') return 'sha256(original.hash || uuid_send(copied.new_id))';
  if (table === 'games' && column === 'idempotency_key') return `decode(md5(copied.new_id::text), 'hex')`;
  return `original.${column}`;
}
