import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Config } from '../../src/platform/config.js';
import { readDatabaseUrl } from '../../src/platform/database/database-url.js';
import { scratchFolder } from '../support/databases.js';

const read = (url, variables = {}) =>
  readDatabaseUrl(new Config({ DATABASE_URL: url }).databaseUrl, variables);

function tlsOf({ ssl }) {
  if (!ssl) return 'plain';
  if (!ssl.rejectUnauthorized) return 'unchecked';
  return `${ssl.ca ? 'given' : 'public'} authority${ssl.checkServerIdentity ? '' : ' and name'}`;
}

test.each([
  ['', 'public authority and name'],
  ['host=10.0.0.5', 'public authority and name'],
  ['host=127.0.0.1.example', 'public authority and name'],
  ['sslrootcert=CA', 'given authority and name'],
  ['host=localhost', 'unchecked, plain'],
  ['host=::1', 'unchecked, plain'],
  ['sslmode=disable', 'plain'],
  ['sslmode=allow', 'plain, unchecked'],
  ['sslmode=prefer', 'unchecked, plain'],
  ['sslmode=require', 'unchecked'],
  ['sslmode=require&sslrootcert=CA', 'given authority'],
  ['sslmode=verify-ca&sslrootcert=CA', 'given authority'],
  ['sslmode=verify-ca', 'public authority and name'],
  ['sslmode=verify-full', 'public authority and name'],
  ['sslmode=verify-full&sslrootcert=CA', 'given authority and name'],
  ['sslrootcert=system', 'public authority and name'],
  ['sslmode=require&sslaccept=strict&sslcert=CA', 'given authority and name'],
  ['sslmode=require&sslaccept=accept_invalid_certs&sslcert=CA', 'unchecked'],
  ['ssl=true', 'public authority and name'],
  ['sslmode=no-verify', 'unchecked'],
  ['sslmode=require&host=/run/postgresql', 'plain'],
])('?%s tries: %s', (query, routes) => {
  const authority = join(scratchFolder(), 'root.crt');
  writeFileSync(authority, 'certificate');
  const url = `postgresql://ada@db.example/games?${query.replace('CA', encodeURIComponent(authority))}`;
  expect(read(url).routes.map(tlsOf).join(', ')).toBe(routes);
});

test.each([
  ['postgresql://ada:p%40ss%2F@db.example:6432/games', { host: 'db.example', port: 6432, password: 'p@ss/' }],
  ['postgres://ada@[::1]/games', { host: '::1' }],
  ['postgresql://ada@/games?host=/run/postgresql', { host: '/run/postgresql' }],
  ['postgresql://ada@localhost/games?host=/run/postgresql', { host: '/run/postgresql' }],
  ['postgresql://ada@%2Frun%2Fpostgresql/games', { host: '/run/postgresql' }],
  ['postgresql://?host=db.example&user=ada&dbname=games', { host: 'db.example' }],
  ['postgresql://ada@db.example/games?connect_timeout=20', { connectionTimeoutMillis: 20_000 }],
])('%s is understood', (url, route) => {
  expect(read(url).routes[0]).toMatchObject({ user: 'ada', database: 'games', ...route });
});

test("libpq's variables fill in what the URL leaves out", () => {
  const { routes } = read('postgresql:///games', {
    PGHOST: 'db.example',
    PGUSER: 'ada',
    PGSSLMODE: 'require',
  });
  expect(routes).toMatchObject([{ host: 'db.example', user: 'ada', ssl: { rejectUnauthorized: false } }]);
});

test("Prisma's parameters are read", () => {
  expect(read('postgresql://db.example/games?schema=play&connection_limit=3&pgbouncer=true')).toMatchObject({
    schema: 'play',
    poolSize: 3,
    namedStatements: false,
  });
});

test.each([
  ['db.example/games?sslmode=required', 'an sslmode of disable, allow'],
  ['db.example/games?channel_binding=required', 'a channel_binding of disable'],
  ['db.example/games?connection_limit=0', 'a whole number from 1 as its connection_limit'],
  ['db.example/games?sslrootcert=missing.crt', 'The sslrootcert of DATABASE_URL cannot be read'],
  ['one.example,two.example/games', 'one host'],
  ['one.example:5432,two.example:5432/games', 'one host'],
  ['ada:pass/word@db.example/games', 'write / as %2F'],
])('%s is refused', (rest, reason) => {
  expect(() => read(`postgresql://${rest}`)).toThrow(reason);
});
