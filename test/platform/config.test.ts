import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { Config } from '../../src/platform/config.js';
import { OperatorError } from '../../src/platform/operator-error.js';

const MAIL = { SMTP_URL: 'smtp://mail.example', PUBLIC_URL: 'https://games.example' };

test.each([
  ['PORT', '65536'],
  ['PORT', '80\n80'],
  ['DATABASE_URL', 'mysql://localhost/games'],
  ['DATABASE_POOL_SIZE', '0'],
  ['PUBLIC_URL', 'example.org'],
  ['SMTP_URL', 'localhost:25'],
  ['MAIL_FROM', 'Ladderpost'],
  ['RATE_LIMIT', '-1'],
  ['QUOTA_PLAYERS_PER_HOUR', 'many'],
  ['QUOTA_INVITATIONS_PER_DAY', '1.5'],
  ['QUOTA_RECIPIENT_PER_DAY', '1e3'],
  ['QUOTA_WEBHOOKS', '5 each'],
  ['WEBHOOK_ALLOW_PRIVATE', 'perhaps'],
  ['CORS_ORIGINS', 'https://example.org/page'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j is refused by name', (name, value) => {
  const read = () => new Config({ [name]: value });
  expect(read).toThrow(OperatorError);
  expect(read).toThrow(new RegExp(`^${name} must be `));
});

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

test('the manual lists every variable', () => {
  const read = new Set();
  new Config(new Proxy({}, { get: (_variables, name) => void read.add(name) }));
  const manual = readFileSync('docs/operations.md', 'utf8');
  expect(read).toContain('PORT');
  expect(
    [...read].filter((name) => !manual.includes(name.endsWith('_FILE') ? `\`${name}\`` : `| \`${name}\``)),
  ).toEqual([]);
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
