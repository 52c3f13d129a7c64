import { once } from 'node:events';
import { createServer } from 'node:net';
import { Clock } from '../../src/platform/clock.js';
import { Config } from '../../src/platform/config.js';
import { Database } from '../../src/platform/database/database.js';
import { Log } from '../../src/platform/log.js';
import { startServer } from '../../src/server.js';
import { clientOf } from './client.js';
import { onPostgres, serviceDatabase } from './databases.js';

/** Runs like the real one, and can be put forward. It is the only part that is ever faked. */
class TestClock extends Clock {
  ahead = 0;

  now() {
    return new Date(Date.now() + this.ahead);
  }

  advance(seconds) {
    this.ahead += seconds * 1000;
  }
}

/** A server that sends mail must be told its own address before it starts. */
async function knownAddress() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return { PORT: `${port}`, PUBLIC_URL: `http://127.0.0.1:${port}` };
}

/**
 * The whole service on a real, empty database, for the tests of one file or `describe`.
 * `settings` are environment variables, or a function that gives them.
 */
export function useService(settings = {}) {
  const clock = new TestClock();
  const logLines = [];
  let database, env, first, second;

  async function start(more = {}) {
    const config = new Config({ ...env, ...more });
    const log = new Log(config, { write: (line) => logLines.push(line) });
    return { config, ...(await startServer({ config, clock, log })) };
  }

  async function stop() {
    await Promise.all([first?.stop(), second?.stop()]);
    first = second = undefined;
  }

  beforeAll(async () => {
    database = await serviceDatabase();
    env = {
      PORT: '0',
      RATE_LIMIT: '0',
      INVITATIONS_NEED_ADDRESS: 'false',
      BACKUP_DIR: 'none',
      ...database.env,
      ...(typeof settings === 'function' ? await settings() : settings),
    };
    if (env.SMTP_URL && !env.PUBLIC_URL) Object.assign(env, await knownAddress());
    first = await start();
    env.PORT = String(first.config.port);
  });

  afterAll(async () => {
    await stop();
    await database.drop();
  });

  const urlOf = (instance) => `http://127.0.0.1:${instance.config.port}`;
  const prisma = () => first.app.get(Database);

  return {
    ...clientOf(() => urlOf(first)),
    clock,
    logLines,
    url: () => urlOf(first),
    config: () => first.config,
    provider: (token) => first.app.get(token),
    /** One of the running service's providers. */
    part: (type) => first.app.get(type),
    sql: (text, ...values) => prisma().$queryRawUnsafe(text, ...values),

    /** Runs statements as someone who can switch the database's own guards off. */
    tamper: (...statements) =>
      prisma().$transaction(
        ['SET LOCAL session_replication_role = replica', ...statements].map((text) =>
          prisma().$executeRawUnsafe(text),
        ),
      ),

    /** A client of a second instance on the same database. The embedded one allows no second, so there it is the first again. */
    async secondInstance() {
      if (onPostgres) second ??= await start({ PORT: '0', PUBLIC_URL: first.config.publicUrl });
      return clientOf(() => urlOf(second ?? first));
    },

    /** Stops every instance, runs `meanwhile`, and starts one again on the same port and data. */
    async restart(meanwhile = () => {}) {
      await stop();
      await meanwhile();
      first = await start();
    },
  };
}
