import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  embeddedDatabase,
  emptyDatabase,
  onPostgres,
  scratchFolder,
  serviceDatabase,
} from '../support/databases.js';
import { ladderpost, useProcesses } from '../support/program.js';
import { runSql } from '../support/restore.js';

const serve = useProcesses();
let database;
beforeEach(async () => (database = await serviceDatabase()));
afterEach(() => database.drop());

async function expectRefusal(env, reason, args = ['serve']) {
  const { code, stderr } = await ladderpost(args, { env: { PORT: '0', ...env } });
  expect(stderr).toMatch(/^ladderpost: [^\n]+\n$/);
  expect(stderr).toMatch(reason);
  expect(code).toBe(1);
  return stderr;
}

async function listener() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: server.address().port, close: () => once(server.close(), 'close') };
}

test('every turn that was answered survives a stop and a kill -9', async () => {
  let server = await serve(database.env);
  const { token, newGame } = await server.newPlayer();
  const game = await newGame({ board: { size: 1000 } });
  const hashes = [];

  for (const [signal, exitCode] of [
    ['SIGTERM', 0],
    ['SIGKILL', null],
    ['SIGINT', 0],
  ]) {
    for (let turn = 0; turn < 5; turn++) hashes.push((await server.as(token).roll(game)).hash);
    expect(await server.stop(signal)).toMatchObject({ code: exitCode, stderr: '' });
    server = await serve(database.env);
    expect((await server.read(`/games/${game.id}/turns`)).items.map(({ hash }) => hash)).toEqual(hashes);
  }
  expect(await server.read(`/games/${game.id}/audit`)).toMatchObject({ valid: true, turnsChecked: 15 });
});

test('the log is lines of JSON with request ids, and no token, address or id of a game', async () => {
  const server = await serve(database.env);
  const host = await server.newPlayer('Ada', { email: 'ada@example.org' });
  const game = await host.newGame();
  const { headers } = await host.post(`/games/${game.id}/turns`).expect(201);

  const { stdout } = await server.stop();
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(
    expect.objectContaining({ requestId: headers['x-request-id'], route: '/games/:id/turns', status: 201 }),
  );
  for (const secret of [host.token, game.seats[0].token, game.id, 'ada@'])
    expect(stdout).not.toContain(secret);
});

(onPostgres ? test.skip : test)(
  'a second process on one data folder is refused, and the first goes on',
  async () => {
    const { env } = embeddedDatabase();
    const first = await serve(env);
    for (const args of [['serve'], ['dump'], ['erase', 'ada@example.org']])
      await expectRefusal(env, /Another Ladderpost process is using the data folder/, args);
    await first.post('/players', { name: 'Ada' }).expect(201);
  },
);

(onPostgres || process.platform === 'win32' ? test.skip : test)(
  'all that is kept in an open DATA_DIR is closed to other users',
  async () => {
    const { env } = embeddedDatabase();
    const at = (name) => join(env.DATA_DIR, name);
    mkdirSync(at('outbox'));
    for (const name of ['lock', 'outbox/old.eml', 'notes.txt']) writeFileSync(at(name), '');
    const all = () => readdirSync(env.DATA_DIR, { recursive: true });
    for (const name of ['.', ...all()]) chmodSync(at(name), 0o755);

    await (await serve(env)).stop();
    const isOpen = (name) => (statSync(at(name)).mode & 0o077) !== 0;
    expect(readdirSync(env.DATA_DIR).filter(isOpen)).toEqual(['notes.txt']);
    expect(['outbox/old.eml', 'postgres/base', 'postgres/PG_VERSION'].filter(isOpen)).toEqual([]);
  },
);

test('instances that start together migrate once', async () => {
  const { env, drop } = await emptyDatabase();
  const starts = await Promise.allSettled([1, 2, 3].map(() => serve(env)));
  const servers = starts.flatMap(({ value }) => value ?? []);
  // The embedded database lets only one in.
  expect(servers).toHaveLength(onPostgres ? 3 : 1);

  const logs = await Promise.all(servers.map(async (server) => (await server.stop()).stdout));
  expect([...logs.join().matchAll(/"migration":"(\w+)"/g)].map(([, name]) => name).sort()).toEqual(
    readdirSync('prisma/migrations').filter((name) => /^\d/.test(name)),
  );
  await drop();
});

test('an older program refuses a newer database', async () => {
  await (await serve(database.env)).stop();
  await runSql(
    database.env,
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '29990101000000_later', now())`,
  );
  for (const args of [['serve'], ['dump']])
    await expectRefusal(database.env, /newer Ladderpost.*29990101000000_later.*Upgrade/, args);
});

describe('the start stops with one clear line', () => {
  test('on a port that is taken', async () => {
    const { port, close } = await listener();
    await expectRefusal({ ...database.env, PORT: `${port}` }, `Cannot listen on 127.0.0.1:${port}`).finally(
      close,
    );
  });

  test('on a database that does not answer, without showing its password', async () => {
    const { port, close } = await listener();
    await close();
    const DATABASE_URL = `postgresql://ada:hunter2@127.0.0.1:${port}/games`;
    expect(await expectRefusal({ DATABASE_URL }, `127.0.0.1:${port} (DATABASE_URL)`)).not.toContain(
      'hunter2',
    );
  });

  test('on a data folder that cannot be made', async () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    await expectRefusal({ DATA_DIR: join(file, 'data') }, 'DATA_DIR cannot be written');
  });

  test.each([
    ['PORT', '80\n80'],
    ['DATABASE_URL', 'mysql://localhost/games'],
  ])('on %s=%j', async (name, value) => {
    await expectRefusal({ [name]: value }, new RegExp(`^ladderpost: ${name} must be `));
  });
});
