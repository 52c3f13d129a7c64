import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { embeddedDatabase, scratchFolder } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { useProcesses } from '../support/program.js';

const serve = useProcesses();

async function serveWatched(DATA_DIR) {
  const folder = scratchFolder();
  const [DISK_NOTES, DISK_FULL] = [join(folder, 'notes'), join(folder, 'full')];
  const NODE_OPTIONS = `--import=${pathToFileURL('test/support/watched-disk.js')}`;
  return {
    ...(await serve({ DATA_DIR, DISK_NOTES, DISK_FULL, NODE_OPTIONS })),
    notes: () => readFileSync(DISK_NOTES, 'utf8').split('\n').slice(0, -1),
    fillDisk: () => writeFileSync(DISK_FULL, ''),
    freeDisk: () => rmSync(DISK_FULL),
  };
}

test("a new folder is synced before it is renamed, and a turn's log before the turn is answered", async () => {
  const server = await serveWatched(scratchFolder());
  const made = server.notes();
  const renamed = made.indexOf('rename /postgres.new');
  expect(made.slice(0, renamed)).toEqual(
    expect.arrayContaining(['sync /postgres.new/PG_VERSION', 'sync /postgres.new/global/pg_control']),
  );
  if (process.platform !== 'win32')
    expect(made.slice(renamed - 1, renamed + 2)).toEqual([
      'sync /postgres.new',
      'rename /postgres.new',
      'sync ',
    ]);

  const host = await server.newPlayer();
  const game = await host.newGame({ board: { size: 1000 } });
  for (let turn = 0; turn < 10; turn++) {
    const before = server.notes().length;
    await host.roll(game);
    expect(server.notes().slice(before).join('\n')).toMatch(/write (\/postgres\/pg_wal\/\w+)\nsync \1/);
  }
});

test('on a full disk the server is not ready, says why, loses nothing, and recovers by itself', async () => {
  const server = await serveWatched(embeddedDatabase().env.DATA_DIR);
  const host = await server.newPlayer();
  const game = await host.newGame({ board: { size: 1000 } });
  const { hash } = await host.roll(game);

  server.fillDisk();
  const full = {
    status: 503,
    body: { code: 'unavailable', detail: expect.stringContaining('disk is full') },
  };
  expect(await server.get('/health/ready')).toMatchObject(full);
  await host.post(`/games/${game.id}/turns`).expect(503);
  await eventually(async () => expect(await server.get('/health/ready')).toMatchObject(full));
  await server.get('/health/live').expect(200);

  server.freeDisk();
  await eventually(() => server.get('/health/ready').expect(200));
  expect((await server.read(`/games/${game.id}/turns`)).items).toMatchObject([{ hash }]);
  await host.roll(game);
  const { code, stdout } = await server.stop();
  expect(stdout).toMatch(/Not ready\. The database's disk is full.*database stopped.*Ready again/s);
  expect(code).toBe(0);
});
