import pg from 'pg';

/** Runs one statement on a connection of its own, and gives its rows. */
export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Makes an empty database, unless there is one of that name. */
export async function databaseOn(postgres, name) {
  const found = await query(postgres.url, 'SELECT FROM pg_database WHERE datname = $1', [name]);
  if (found.length === 0) await query(postgres.url, `CREATE DATABASE ${name}`);
  const url = new URL(name, postgres.url).href;
  const sql = (text, values) => query(url, text, values);
  return { url, sql, number: async (text, values) => Number(Object.values((await sql(text, values))[0])[0]) };
}
