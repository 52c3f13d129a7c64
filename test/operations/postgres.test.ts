import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import { Clock } from '../../src/platform/clock.js';
import { Config } from '../../src/platform/config.js';
import { Database } from '../../src/platform/database/database.js';
import { Log } from '../../src/platform/log.js';
import { startServer } from '../../src/server.js';
import { clientOf } from '../support/client.js';
import { emptyDatabase, onPostgres } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { ladderpost, useProcesses } from '../support/program.js';

const DUMP_OF_1_0 = readFileSync('test/fixtures/1.0.0/database.sql', 'utf8');
const HOUR = 3_600_000;

(onPostgres ? describe : describe.skip)('on a PostgreSQL server', () => {
  const serve = useProcesses();
  const running = [];
  let database, admin, name, role;

  beforeEach(async () => {
    database = await emptyDatabase();
    admin = new pg.Client(database.env.DATABASE_URL);
    await admin.connect();
    name = admin.database;
  });

  afterEach(async () => {
    await stopAll();
    if (role) await admin.query(`DROP OWNED BY ${role} CASCADE; DROP ROLE ${role}`);
    role = undefined;
    await admin.end();
    await database.drop();
  });

  const value = async (sql) => Object.values((await admin.query(sql)).rows[0])[0];
  const stopAll = () => Promise.all(running.splice(0).map((server) => server.stop()));
  const BACKENDS = `FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'`;
  const cutConnections = () => admin.query(`SELECT pg_terminate_backend(pid, 5000) ${BACKENDS}`);

  function urlWith(parameters) {
    const url = new URL(database.env.DATABASE_URL);
    for (const [key, text] of Object.entries(parameters)) url.searchParams.set(key, text);
    return url.href;
  }

  async function start(parameters = {}) {
    const config = new Config({
      ...database.env,
      DATABASE_URL: urlWith(parameters),
      PORT: '0',
      WEBHOOK_ALLOW_PRIVATE: 'true',
    });
    const lines = [];
    const log = new Log(config, { write: (line) => lines.push(line) });
    running.push(await startServer({ config, log, clock: new Clock() }));
    return { ...clientOf(() => config.publicUrl), log: () => lines.join('') };
  }

  /** Uses both Prisma's queries and raw ones. */
  async function playOn(server) {
    const host = await server.newPlayer();
    const game = await host.newGame();
    await host.roll(game);
    return { host, game };
  }

  async function newRole() {
    role = `role_${randomUUID().replaceAll('-', '')}`;
    await admin.query(`CREATE ROLE ${role} LOGIN PASSWORD 'secret'; CREATE SCHEMA AUTHORIZATION ${role}`);
    return { user: role, password: 'secret' };
  }

  test("times are right whatever the database's time zone and date style", async () => {
    await admin.query(`ALTER DATABASE ${name} SET timezone = 'America/Chicago'`);
    await admin.query(`ALTER DATABASE ${name} SET datestyle = 'SQL, DMY'`);
    const host = await (await start()).newPlayer();
    await host.post('/webhooks', { url: 'http://127.0.0.1:1/' }).expect(201);
    const [{ createdAt }] = (await host.read('/webhooks')).items;
    const stored = await value('SELECT (extract(epoch FROM created_at) * 1000)::float8 FROM webhooks');
    expect(Date.parse(createdAt)).toBe(stored);
    expect(Math.abs(stored - Date.now())).toBeLessThan(HOUR / 2);
  });

  test('?schema= holds the tables, apart from another Ladderpost, and can be dumped and restored', async () => {
    await playOn(await start());
    const { host } = await playOn(await start({ schema: 'Board games' }));
    expect(await value('SELECT array_agg(id::text) FROM "Board games".players')).toEqual([host.id]);

    const run = (args, schema, input) =>
      ladderpost(args, { env: { DATABASE_URL: urlWith({ schema }) }, input });
    const { stdout } = await run(['dump'], 'Board games');
    expect(await run(['restore', '-'], 'copy', stdout)).toMatchObject({ code: 0 });
    expect(await value('SELECT array_agg(id::text) FROM copy.players')).toEqual([host.id]);
  });

  test('?schema= never hides the tables that 1.0 made in spite of it', async () => {
    await admin.query(DUMP_OF_1_0);
    const players = Number(await value('SELECT count(*) FROM public.players'));
    for (const added of [1, 2]) {
      await expect(start({ schema: 'games' })).rejects.toThrow('the games are in public. Take schema= out');
      await playOn(await start());
      expect(Number(await value('SELECT count(*) FROM public.players'))).toBe(players + added);
    }
  });

  test('a host that is not known for this machine needs TLS, and the refusal names the way round', async () => {
    // The resolver reads 127.1 as 127.0.0.1.
    await expect(start({ host: '127.1' })).rejects.toThrow(/^[^\n]*add sslmode=disable to DATABASE_URL\.$/);
    await playOn(await start({ host: '127.1', sslmode: 'disable' }));
  });

  test("another program's Prisma tables are named as that, and ?schema= is the way round", async () => {
    await admin.query(`${/CREATE TABLE IF NOT EXISTS _prisma[^;]+;/.exec(DUMP_OF_1_0)[0]}
      INSERT INTO _prisma_migrations VALUES ('1', '', now(), '20240101000000_shop')`);
    await expect(start()).rejects.toThrow(/another program's Prisma tables.*_shop.*\?schema=ladderpost/);
    await playOn(await start({ schema: 'ladderpost' }));
  });

  test('a role with a schema of its own works, and gets 503 while it may not log in', async () => {
    const server = await start(await newRole());
    const { host, game } = await playOn(server);
    expect(await value(`SELECT count(*) FROM ${role}.turns`)).toBe('1');

    await admin.query(`ALTER ROLE ${role} NOLOGIN`);
    await cutConnections();
    await eventually(async () => {
      await host.post(`/games/${game.id}/turns`).expect(503);
      await server.post('/players', { name: 'Ben' }).expect(503);
      expect(server.log()).toContain('is not permitted to log in');
    });
  });

  test('a database that takes no connections is a 503', async () => {
    const server = await start();
    const { host, game } = await playOn(server);
    const outside = new pg.Client(process.env.TEST_DATABASE_URL);
    await outside.connect();
    await outside.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`).finally(() => outside.end());
    await cutConnections();
    for (let attempt = 0; attempt < 3; attempt++) {
      await host.post(`/games/${game.id}/turns`).expect(503);
      await server.post('/players', { name: 'Ben' }).expect(503);
    }
    expect(server.log()).toContain('not currently accepting connections');
  });

  test('a read-only database is not ready, and the log says so', async () => {
    const server = await start();
    await admin.query(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    await cutConnections();
    await eventually(async () =>
      expect((await server.get('/health/ready').expect(503)).body.detail).toContain('read-only'),
    );
    expect(server.log()).toContain('Not ready. The database is read-only.');

    await admin.query(`ALTER DATABASE ${name} RESET default_transaction_read_only`);
    await eventually(() => server.get('/health/ready').expect(200));
  });

  test('queries that wait for a lock are cancelled, so no more backends wait than connection_limit', async () => {
    const server = await start({ connection_limit: '2' });
    const { host, game } = await playOn(server);
    await admin.query('BEGIN; LOCK games, players');
    const answers = await Promise.all([
      host.post(`/games/${game.id}/turns`),
      ...[1, 2, 3, 4, 5].map(() => server.post('/players', { name: 'Ben' })),
    ]);
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(503));
    expect(server.log()).toContain('canceling statement due to lock timeout');
    expect(
      Number(await value(`SELECT count(*) ${BACKENDS} AND wait_event_type = 'Lock'`)),
    ).toBeLessThanOrEqual(2);
    await admin.query('ROLLBACK');
    await host.roll(game);
    const { pool } = running[0].app.get(Database);
    expect((await pool.query('SHOW statement_timeout')).rows).toEqual([{ statement_timeout: '10s' }]);
  });

  test("an instance whose clock is fast keeps deadlines by the database's", async () => {
    const fastClock = `
      const fast = ((now) => () => now() + ${5 * HOUR})(Date.now);
      globalThis.Date = new Proxy(Object.assign(Date, { now: fast }), {
        construct: (Real, given) => new Real(...(given.length ? given : [fast()])),
      });`;
    const host = await (await start()).newPlayer();
    const newGame = (client, seconds) => client.newGame({ deadline: { seconds, onMiss: 'forfeit' } });
    const early = await newGame(host, 3600);
    await stopAll();

    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(fastClock)}`;
    const fast = await serve({ ...database.env, NODE_OPTIONS });
    const brief = await newGame(fast.as(host.token), 1);
    await eventually(async () => expect((await fast.read(`/games/${brief.id}`)).status).toBe('finished'));
    expect(await fast.read(`/games/${early.id}`)).toMatchObject({ status: 'active' });
    expect(await value(`SELECT max(played_at) <= now() + '1 minute' FROM turns`)).toBe(true);
    expect((await fast.stop()).stdout).toContain("clock differs from the database's");
  });
});
