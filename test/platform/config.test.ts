import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { Config } from '../../src/platform/config.js';

const MAIL = { SMTP_URL: 'smtp://mail.example', PUBLIC_URL: 'https://games.example' };

test('SMTP_URL with no PUBLIC_URL is refused', () => {
  expect(() => new Config({ SMTP_URL: MAIL.SMTP_URL })).toThrow(/^PUBLIC_URL must be set with SMTP_URL/);
});

test.each([
  ['an open server that sends mail', MAIL, true],
  ['a closed one', { ...MAIL, SIGNUP_KEY: 'key' }, false],
  ['one that sends no mail', {}, false],
  ['one whose owner says otherwise', { ...MAIL, INVITATIONS_NEED_ADDRESS: 'false' }, false],
])('whether invitations need an address, on %s', (_server, env, needed) => {
  expect(new Config(env).invitationsNeedAddress).toBe(needed);
});

test('the daily quotas have defaults, and RATE_LIMIT=0 lifts those alone', () => {
  expect(new Config({}).allowances).toEqual({ games: 2000, boards: 1000, botTurns: 200_000 });
  expect(new Config({ RATE_LIMIT: '0', QUOTA_GAMES_PER_DAY: '6' }).allowances).toEqual({ games: 6 });
});

test.each([
  [{ DATA_DIR: 'data' }, resolve('data/backups')],
  [{ BACKUP_DIR: 'None' }, undefined],
  [{ DATABASE_URL: 'postgresql://localhost/games' }, undefined],
  [{ DATABASE_URL: 'postgresql://localhost/games', BACKUP_DIR: '/backups' }, '/backups'],
])('with %j, backups go to %s', (env, folder) => {
  expect(new Config(env).backupDir).toBe(folder);
});

test('docker-compose.yml passes on every setting but those of the container, and states its sslmode', () => {
  const read = new Set();
  new Config(new Proxy({}, { get: (_variables, name) => void read.add(name) }));
  const { environment } = parse(readFileSync('docker-compose.yml', 'utf8')).services.ladderpost;
  const isPassed = (name) =>
    environment[name] === null || new RegExp(`^\\$\\{${name}:?-`).test(environment[name]);
  expect([...read].filter((name) => !isPassed(name))).toEqual(['PORT', 'HOST', 'DATA_DIR']);
  expect(Object.keys(environment).filter((name) => !read.has(name))).toEqual([]);
  expect(environment.DATABASE_URL).toContain('?sslmode=');
});
