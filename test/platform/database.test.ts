import { createRequire } from 'node:module';
import pg from 'pg';
import { Database } from '../../src/platform/database/database.js';
import { EmbeddedDatabase } from '../../src/platform/database/embedded.js';
import { embeddedDatabase } from '../support/databases.js';

it("uses the pool that it is given, even one from another copy of pg than Prisma's", async () => {
  const embedded = await EmbeddedDatabase.start(embeddedDatabase().env.DATA_DIR, console);
  const require = createRequire(import.meta.url);
  for (const name of ['pg', 'pg-pool']) delete require.cache[require.resolve(name)];
  const pool = new (require('pg').Pool)(embedded.poolConfig);
  // Should Prisma read the pool as settings, it finds this, and opens no socket.
  pool.stream = () => {
    throw new Error('Prisma opened a connection of its own.');
  };
  try {
    expect(pool).not.toBeInstanceOf(pg.Pool);
    expect(await new Database(pool, { schema: 'public' }).$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
  } finally {
    await pool.end();
    await embedded.stop();
  }
});
