// Writes test/fixtures/<version>: the spec, a dump and records that every later version must still honour.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seatToken } from '../dist/access/tokens.js';
import { Clock } from '../dist/platform/clock.js';
import { Config } from '../dist/platform/config.js';
import { Database } from '../dist/platform/database/database.js';
import { Log } from '../dist/platform/log.js';
import { packageFile, packageVersion } from '../dist/platform/package-files.js';
import { startServer } from '../dist/server.js';
import { playByMail } from './freeze/family.js';
import { playGames } from './freeze/games.js';
import { runRace } from './freeze/race.js';

const env = {
  DATA_DIR: mkdtempSync(join(tmpdir(), 'ladderpost-freeze-')),
  PORT: '0',
  RATE_LIMIT: '0',
  LOG_LEVEL: 'warn',
  WEBHOOK_ALLOW_PRIVATE: 'true',
  MAIL_REPLY_TO: 'games@example.org',
  INBOUND_SECRET: randomUUID(),
};
process.on('exit', () => rmSync(env.DATA_DIR, { recursive: true, force: true }));

setTimeout(() => {
  throw new Error('A mail or a turn that the fixtures wait for has not come.');
}, 120_000).unref();

const config = new Config(env);
let ahead = 0;
const clock = Object.assign(new Clock(), { now: () => new Date(Date.now() + ahead) });
const server = await startServer({ config, clock, log: new Log(config) });

async function call(method, path, token, body, key) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(key && { 'idempotency-key': key }),
  };
  const response = await fetch(config.publicUrl + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
  return text === '' ? null : JSON.parse(text);
}

/** What a guest's link or an invitation would carry. */
async function tokenOf(gameId, seat) {
  const { linkSecret, seats } = await server.app
    .get(Database)
    .game.findUnique({ where: { id: gameId }, include: { seats: { where: { seat } } } });
  return seatToken(linkSecret, seat, seats[0].linkVersion);
}

const { players, games } = await playGames({ call, tokenOf, wait: (seconds) => (ahead += seconds * 1000) });

/** A request with an idempotency key, and the answer that its repeat must get. */
async function keyed(path, token, body) {
  const key = `key for ${path}`;
  return { path, token, body, key, answer: await call('POST', path, token, body, key) };
}
const keyedGame = await keyed('/games', players[0].token, {
  seats: [{ name: 'Ann' }, { name: 'Robot', bot: true }],
});
const keyedTurn = await keyed(`/games/${keyedGame.answer.id}/turns`, keyedGame.answer.seats[0].token, {
  expectedTurn: 1,
  clientSeed: 'kept',
});

// Its owner is in no game, so nothing is sent to this address.
const listener = await call('POST', '/players', null, { name: 'Cy' });
const webhook = await call('POST', '/webhooks', listener.token, {
  url: `${config.publicUrl}/hook`,
  events: ['game.finished'],
});

const family = await playByMail({ call, mailFolder: join(env.DATA_DIR, 'outbox'), now: clock.now });

const race = await runRace({ call });

const records = {};
for (const [name, { id }] of Object.entries(games)) records[name] = await call('GET', `/games/${id}/record`);
await server.stop();

const folder = packageFile(`test/fixtures/${packageVersion()}`);
const write = (name, value, indent) =>
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, indent)}\n`);
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, 'records'), { recursive: true });
write('openapi.json', JSON.parse(readFileSync(packageFile('docs/openapi.json'), 'utf8')));
write(
  'keys.json',
  { players, games, keyedGame, keyedTurn, listener, webhook, family, race, frozenAt: clock.now() },
  2,
);
for (const [name, record] of Object.entries(records)) write(`records/${name}.json`, record);
execFileSync(process.execPath, [packageFile('dist/main.js'), 'dump', join(folder, 'database.sql')], {
  env,
  stdio: 'inherit',
});
