import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, onPostgres, scratchFolder } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { ladderpost, useProcesses } from '../support/program.js';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const DAY = 86_400;
const BACKUP_DIR = scratchFolder();
const OLD = [1, 2, 3, 4, 5, 6, 7].map((day) => `ladderpost-2020-01-0${day}.sql`);
const BEFORE_UPGRADE = 'ladderpost-2020-01-01-before-20200101000000.sql';
const NOT_OURS = ['ladderpost-2019-before-upgrade.sql', 'notes.txt'];
for (const name of [...OLD, BEFORE_UPGRADE, ...NOT_OURS, `${OLD[6]}.0badc0de.partial`]) {
  writeFileSync(join(BACKUP_DIR, name), '');
  utimesSync(join(BACKUP_DIR, name), new Date('2020-01-08'), new Date('2020-01-08'));
}

const service = useService({ BACKUP_DIR });
const serve = useProcesses();
const today = () => `ladderpost-${service.clock.now().toISOString().slice(0, 10)}.sql`;
const files = () => readdirSync(BACKUP_DIR).filter((name) => !NOT_OURS.includes(name));

async function nextBackup(meanwhile = async () => {}) {
  service.clock.advance(DAY);
  await meanwhile();
  await eventually(() => expect(service.logLines.join()).toContain(today()));
  return today();
}

test('a new database sweeps up partial files, and rotates away no backup of the one before', async () => {
  expect(files()).toEqual([BEFORE_UPGRADE, ...OLD]);
  await service.newPlayer();
  const backup = await nextBackup();
  expect(files()).toEqual(expect.arrayContaining([BEFORE_UPGRADE, ...OLD, backup]));
});

test('the server writes a dump each day, keeps the last seven, and each can be restored', async () => {
  await service.sql(`UPDATE _prisma_migrations SET started_at = '2019-01-01'`);
  const host = await service.newPlayer('Ermintrude');
  await host.roll(await host.newGame());
  await service.sql('CREATE TABLE some_other_programs (id serial PRIMARY KEY)');
  await service.sql('INSERT INTO some_other_programs DEFAULT VALUES');
  const kept = files().slice(-6);
  const file = join(BACKUP_DIR, await nextBackup());
  expect(readdirSync(BACKUP_DIR).sort()).toEqual([...kept, today(), ...NOT_OURS].sort());

  expect(readFileSync(file, 'utf8')).toContain('Ermintrude');
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const { env, drop } = await emptyDatabase();
  expect(await ladderpost(['restore', file], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Restored'),
  });
  await drop();
});

test('turns are played while a large backup is written, and it holds none of them', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame({ board: { size: 1000 } });
  await service.sql(
    `INSERT INTO quota_uses SELECT sha256(n::text::bytea), 1, '2100-01-01' FROM generate_series(1, 100000) n`,
  );
  let turn;
  const backup = await nextBackup(async () => {
    const isUnderWay = () => files().some((name) => name.endsWith('.partial'));
    while (!isUnderWay()) await host.read('/players/me');
    turn = await host.roll(game);
    expect(isUnderWay()).toBe(true);
  });
  const dump = readFileSync(join(BACKUP_DIR, backup), 'utf8');
  expect([dump.includes(game.id), dump.includes(turn.hash)]).toEqual([true, false]);
  await service.sql('TRUNCATE quota_uses');
});

test('a database is dumped before it is migrated, into DATA_DIR/backups by default', async () => {
  const { env, drop } = await databaseFrom(readFileSync('test/fixtures/1.0.0/database.sql', 'utf8'));
  const folder = join(env.DATA_DIR, 'backups');
  await (await serve({ ...env, ...(onPostgres && { BACKUP_DIR: folder }) })).stop();
  const dumps = readdirSync(folder).filter((name) => name.includes('-before-'));
  expect(dumps).toHaveLength(1);
  const rowsOf = (file) =>
    readFileSync(file, 'utf8')
      .match(/^\('.*\)/gm)
      .sort();
  expect(rowsOf(join(folder, dumps[0]))).toEqual(rowsOf('test/fixtures/1.0.0/database.sql'));
  await drop();
});

test('a folder that cannot be written stops the start', async () => {
  const { env, drop } = await emptyDatabase();
  env.BACKUP_DIR = join(BACKUP_DIR, 'notes.txt', 'backups');
  expect(await ladderpost([], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('BACKUP_DIR cannot be written'),
  });
  await drop();
});
