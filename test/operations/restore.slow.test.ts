import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { embeddedDatabase, emptyDatabase, scratchFolder } from '../support/databases.js';
import { ladderpost, useProcesses } from '../support/program.js';

const serve = useProcesses();
const FILE = resolve('test/fixtures/1.0.0/database.sql');
const DUMP = readFileSync(FILE, 'utf8');
const rowsOf = (dump) =>
  dump
    .slice(dump.indexOf('INSERT INTO'))
    .split(/[,;]?\n/)
    .sort();
const refusal = (reason) => ({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });

test('a dump of 1.0.0 is restored whole or not at all, and never over a database in use', async () => {
  const { env, drop } = await emptyDatabase();
  const restore = (input) => ladderpost(['restore', '-', '--moved'], { env, input });

  expect(await restore(DUMP.slice(0, DUMP.indexOf('INSERT INTO turns') + 500))).toEqual(refusal(/cut short/));
  const later = `INSERT INTO _prisma_migrations VALUES ('1', '', now(), '29990101000000_later');\nCOMMIT;`;
  expect(await restore(DUMP.replace(/COMMIT;\n$/, later))).toEqual(refusal(/newer Ladderpost/));

  expect(await restore(`\uFEFF${DUMP}\n\n`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Restored [\d,]+ rows into /),
  });
  expect(await ladderpost(['restore', FILE], { env })).toEqual(refusal(/is not empty.*new database/));
  expect(rowsOf((await ladderpost(['dump'], { env })).stdout)).toEqual(rowsOf(DUMP));
  await drop();
});

test('the games that were in play in a dump of 1.0.0 take no more client seeds, and still verify', async () => {
  const { env, drop } = await emptyDatabase();
  expect(await ladderpost(['restore', FILE], { env })).toMatchObject({ code: 0 });
  const server = await serve(env);
  const { games } = JSON.parse(readFileSync('test/fixtures/1.0.0/keys.json', 'utf8'));
  const views = await Promise.all(Object.values(games).map(({ id }) => server.read(`/games/${id}`)));
  expect(new Set(views.map((game) => `${game.serverSeed === null} ${game.clientSeedsIgnored}`))).toEqual(
    new Set(['true true', 'false false']),
  );

  const { id, tokens } = games['plain-in-play'];
  const { currentSeat } = await server.read(`/games/${id}`);
  const turn = await server.as(tokens[currentSeat]).roll({ id }, { clientSeed: 'chosen' });
  expect(turn.clientSeed).toBeNull();
  expect(await server.read(`/games/${turn.gameId}/audit`)).toMatchObject({ valid: true });
  const newHost = await server.newPlayer();
  expect(await newHost.roll(await newHost.newGame(), { clientSeed: 'fresh' })).toMatchObject({
    clientSeed: 'fresh',
  });
  await server.stop();
  await drop();
});

test.each([
  ['is missing', undefined, /cannot be read: ENOENT/],
  ['is empty', '', /not written by ladderpost dump/],
  ["is pg_dump's", '--\n-- PostgreSQL database dump\n--\nSET lock_timeout = 0;\n', /psql or pg_restore/],
  ['is compressed', gzipSync(DUMP), /not UTF-8.*unpack/],
  ['is UTF-16', Buffer.from(`\uFEFF${DUMP}`, 'utf16le'), /not UTF-8.*PowerShell/],
  ['has Windows line ends', DUMP.replaceAll('\n', '\r\n'), /Windows line ends/],
])('a file that %s is refused before any database is made', async (_fault, content, reason) => {
  const [cwd, file] = [scratchFolder(), join(scratchFolder(), 'backup.sql')];
  if (content !== undefined) writeFileSync(file, content);
  expect(await ladderpost(['restore', file], { cwd })).toEqual(refusal(reason));
  expect(readdirSync(cwd)).toEqual([]);
});

test('a folder of another PostgreSQL version gets a message that says what to do', async () => {
  const { env } = embeddedDatabase();
  const file = join(env.DATA_DIR, 'postgres', 'PG_VERSION');
  rmSync(file);
  expect(await ladderpost(['dump'], { env })).toEqual(refusal(/PG_VERSION is missing.*ladderpost restore/));
  writeFileSync(file, '17\n');
  expect(await ladderpost([], { env })).toEqual(
    refusal(/by PostgreSQL 17.*ladderpost dump.*ladderpost restore/),
  );
});
