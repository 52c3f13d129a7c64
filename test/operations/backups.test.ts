import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase, scratchFolder } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { ladderpost } from '../support/program.js';
import { useService } from '../support/service.js';

const DAY = 86_400;
const BACKUP_DIR = scratchFolder();
const OLD = [1, 2, 3, 4, 5, 6, 7].map((day) => `ladderpost-2020-01-0${day}.sql`);
const NOT_OURS = ['ladderpost-2019-before-upgrade.sql', 'notes.txt'];
for (const name of [...OLD, ...NOT_OURS, `${OLD[6]}.0badc0de.partial`])
  writeFileSync(join(BACKUP_DIR, name), '');

const service = useService({ BACKUP_DIR });
const today = () => `ladderpost-${service.clock.now().toISOString().slice(0, 10)}.sql`;
const expectFiles = (...names) =>
  eventually(() => expect(readdirSync(BACKUP_DIR).sort()).toEqual([...names, ...NOT_OURS].sort()));

test('the server writes a dump each day, keeps the last seven, and each can be restored', async () => {
  const first = today();
  await expectFiles(...OLD.slice(1), first);

  const host = await service.newPlayer('Ermintrude');
  await host.roll(await host.newGame());
  await service.sql('CREATE TABLE some_other_programs (id serial PRIMARY KEY)');
  await service.sql('INSERT INTO some_other_programs DEFAULT VALUES');
  service.clock.advance(DAY);
  await expectFiles(...OLD.slice(2), first, today());
  await service.newPlayer();

  const file = join(BACKUP_DIR, today());
  expect(readFileSync(file, 'utf8')).toContain('Ermintrude');
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  const { env, drop } = await emptyDatabase();
  expect(await ladderpost(['restore', file], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Restored'),
  });
  await drop();
});

test('a folder that cannot be written stops the start', async () => {
  const env = { BACKUP_DIR: join(BACKUP_DIR, 'notes.txt', 'backups') };
  expect(await ladderpost([], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('BACKUP_DIR cannot be written'),
  });
});
