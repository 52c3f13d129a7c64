import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** With TEST_DATABASE_URL the tests run on that PostgreSQL server, each file in a database of its own. */
export const onPostgres = Boolean(process.env.TEST_DATABASE_URL);

/** Removed when the run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.TEST_FOLDER, 'scratch-'));

/** The settings for an empty embedded database, wherever the other tests run. */
export const embeddedDatabase = () => copyOf('empty');

/** As `emptyDatabase`, but an embedded one has its tables already, which saves a second. */
export const serviceDatabase = async () => (onPostgres ? emptyDatabase() : copyOf('migrated'));

function copyOf(template) {
  const DATA_DIR = scratchFolder();
  cpSync(join(process.env.TEST_TEMPLATES, template, 'postgres'), join(DATA_DIR, 'postgres'), {
    recursive: true,
  });
  return { env: { DATA_DIR }, drop: async () => rmSync(DATA_DIR, { recursive: true, force: true }) };
}

/** The settings for an empty database, and the way to be rid of it. */
export async function emptyDatabase() {
  if (!onPostgres) return embeddedDatabase();
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(`CREATE DATABASE ${name}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return {
    env: { DATABASE_URL: url.href, DATA_DIR: scratchFolder() },
    drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  };
}

async function administer(sql) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
