import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newRace } from '../races/support.js';
import { embeddedDatabase, emptyDatabase, scratchFolder } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { ladderpost, useProcesses } from '../support/program.js';
import { runSql } from '../support/restore.js';

const serve = useProcesses();

const AWKWARD = {
  quotes: `O'Brien "Bo" \\ \\' :name $$ ); --`,
  lines: 'one\n\\.\n\\q\r\nCOMMIT;\u2028\restrict',
  scripts: 'Zoë 李 🐍',
};

test('a game begun on the embedded database is finished where its dump is restored', async () => {
  const { env } = embeddedDatabase();
  const before = await serve(env);
  const host = await before.newPlayer(AWKWARD.quotes);
  const bots = await host.newGame({
    board: { size: 1000 },
    seats: [{ name: 'Bot', bot: true }],
    dice: { faces: 4 },
  });
  const game = await host.newGame({ name: AWKWARD.scripts, metadata: AWKWARD });
  const first = await host.post(`/games/${game.id}/turns`).set('Idempotency-Key', 'first').expect(201);
  const race = await newRace(host, { gate: 'approval' });
  const entrant = await race.join(AWKWARD.scripts);
  await entrant.roll();
  const proof = (await entrant.send({ text: AWKWARD.lines })).body;
  const asLeft = await host.read(`/games/${game.id}`);
  await eventually(async () => expect((await host.read(`/games/${bots.id}`)).status).toBe('finished'));
  await before.stop();

  const file = join(scratchFolder(), 'backup.sql');
  expect(await ladderpost(['dump', file], { env })).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/Dumped [\d,]+ rows/),
  });
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);

  const revived = await emptyDatabase();
  await runSql(revived.env, readFileSync(file, 'utf8'));
  const other = await serve(revived.env);
  expect(await other.read(`/games/${game.id}`)).toMatchObject({ clientSeedsIgnored: true });
  const review = other
    .as(race.moderatorToken)
    .post(`${race.path}/submissions/${proof.id}/review`, { approved: true });
  expect((await review).body).toMatchObject({ name: AWKWARD.scripts, text: AWKWARD.lines });
  await other.as(entrant.token).roll({ id: entrant.gameId });
  await other.stop();
  await revived.drop();

  const restored = await emptyDatabase();
  expect(await ladderpost(['restore', file, '--moved'], { env: restored.env })).toMatchObject({ code: 0 });
  const again = await ladderpost(['dump'], { env: restored.env });
  const sorted = (sql) => sql.split(/[,;]?\n/).sort();
  expect(sorted(again.stdout)).toEqual(sorted(readFileSync(file, 'utf8')));

  const after = await serve(restored.env);
  const sameHost = after.as(host.token);
  expect(await sameHost.read('/players/me')).toMatchObject({ id: host.id, name: AWKWARD.quotes });
  expect(await sameHost.read(`/games/${game.id}`)).toEqual(asLeft);
  const repeat = await sameHost.post(`/games/${game.id}/turns`).set('Idempotency-Key', 'first');
  expect(repeat.body).toEqual(first.body);
  await after.as(game.seats[1].token).roll(game);
  await sameHost.playOut(game);

  for (const { id } of [game, bots]) {
    const input = (await after.get(`/games/${id}/record`)).text;
    expect(await ladderpost(['verify', '-'], { input })).toMatchObject({ code: 0 });
  }
  await after.stop();
  await restored.drop();
});

test.each(['dump', 'erase ada@example.org'])('%s in the wrong folder makes no database', async (command) => {
  const cwd = scratchFolder();
  expect(await ladderpost(command.split(' '), { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no database in'),
  });
  expect(readdirSync(cwd)).toEqual([]);
});

test('a dump that fails leaves the last good one as it was', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'backup.sql'), 'good');
  const neverMigrated = embeddedDatabase().env;
  expect(await ladderpost(['dump', 'backup.sql'], { cwd, env: neverMigrated })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The dump failed: The database is empty'),
  });
  expect(readdirSync(cwd)).toEqual(['backup.sql']);
  expect(readFileSync(join(cwd, 'backup.sql'), 'utf8')).toBe('good');
});
