// Fails if the migrations, applied as the server applies them, differ from prisma/schema.prisma.
// TEST_DATABASE_URL is a PostgreSQL server on which a scratch database can be made.
import { spawnSync } from 'node:child_process';
import pg from 'pg';
import { Config } from '../dist/platform/config.js';
import { connect } from '../dist/platform/database/connect.js';
import { Log } from '../dist/platform/log.js';

if (!process.env.TEST_DATABASE_URL) {
  console.error('Set TEST_DATABASE_URL, or run: node scripts/postgres.js -- npm run check:migrations');
  process.exit(2);
}

const name = `drift_${process.pid}_${Date.now()}`;
const url = new URL(process.env.TEST_DATABASE_URL);
url.pathname = name;
const env = { ...process.env, DATABASE_URL: url.href, CHECKPOINT_DISABLE: '1' };
const prismaAgrees = (args) =>
  spawnSync(`npx prisma ${args}`, { shell: true, env, stdio: 'inherit' }).status === 0;

const server = new pg.Client(process.env.TEST_DATABASE_URL);
await server.connect();
await server.query(`CREATE DATABASE ${name}`);
try {
  const config = new Config({ DATABASE_URL: url.href, LOG_LEVEL: 'warn' });
  await (await connect(config, new Log(config))).close();
  const agrees =
    prismaAgrees('migrate status') &&
    prismaAgrees('migrate diff --from-config-datasource --to-schema prisma/schema.prisma --exit-code');
  process.exitCode = agrees ? 0 : 1;
} finally {
  await server.query(`DROP DATABASE ${name} WITH (FORCE)`);
  await server.end();
}
