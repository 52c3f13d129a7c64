// The built program among the real things that stand round it: nginx, PgBouncer, TLS and a socket.
// Each runs on loopback, from a configuration of its own. nginx's is the one in the manual.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { mapOver, withConnection } from '../../bench/rig/connection.js';
import { databaseOn } from '../../bench/rig/database.js';
import { newGame, newPlayer, playTurn } from '../../bench/rig/load.js';
import { startLadderpost, until } from '../../bench/rig/processes.js';
import { Config } from '../../dist/platform/config.js';
import { withSession } from '../../dist/platform/database/connect.js';
import { freePort, ODD_TIMES, startPostgres, unprivilegedUser } from '../../scripts/postgres.js';

const user = unprivilegedUser();
const folder = mkdtempSync(join(tmpdir(), 'ladderpost-deployment-'));
if (user) chownSync(folder, user.uid, user.gid);
const inFolder = { ...user, cwd: folder, env: { PATH: `${process.env.PATH}:/usr/sbin` } };

const [certificate, key] = ['certificate.pem', 'key.pem'].map((name) => join(folder, name));
const SELF_SIGNED = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=games -addext subjectAltName=IP:127.0.0.1';
execFileSync('openssl', [...SELF_SIGNED.split(' '), '-out', certificate, '-keyout', key], {
  ...inFolder,
  stdio: 'pipe',
});
writeFileSync(join(folder, 'pg_hba.conf'), 'local all all trust\nhost all all all trust\n');
const postgres = await startPostgres({
  hba_file: join(folder, 'pg_hba.conf'),
  ...ODD_TIMES,
  ssl: 'on',
  ssl_cert_file: certificate,
  ssl_key_file: key,
  unix_socket_directories: folder,
});
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Runs a server until the test ends, and waits until it listens. */
async function startServer(t, port, program, args) {
  const child = spawn(program, args, { ...inFolder, stdio: 'inherit' });
  t.after(() => child.kill('SIGKILL'));
  const listens = (resolve) =>
    connect(port, '127.0.0.1')
      .on('connect', () => resolve(true))
      .on('error', () => resolve(false))
      .end()
      .resume();
  await until(`${program} listens`, 30, () => new Promise(listens));
}

async function serve(t, env) {
  const server = await startLadderpost(env);
  t.after(() => server.stop());
  return { ...server, log: () => readFileSync(server.logFile, 'utf8') };
}

/** Opens a connection as every command does. Gives whether it has TLS, and what was said of it. */
async function reach(DATABASE_URL) {
  const result = { warnings: [] };
  await withSession(
    new Config({ DATABASE_URL }),
    { warn: (line) => result.warnings.push(line) },
    async (session) => {
      const { rows } = await session.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');
      result.tls = rows[0].ssl;
    },
  );
  return result;
}

test('under a path behind nginx, the page loads and a stream flows', async (t) => {
  const [port, { url }] = await Promise.all([freePort(), databaseOn(postgres, 'nginx')]);
  const base = `http://127.0.0.1:${port}/games`;
  const server = await serve(t, { DATABASE_URL: url, PUBLIC_URL: base, TRUST_PROXY: '127.0.0.1' });
  const [locations] = /location \/games\/ [^`]+/.exec(readFileSync('docs/operations.md', 'utf8'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port}; ${locations.replaceAll(':3000', `:${server.port}`)} }
     }`,
  );
  await startServer(t, port, 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);

  for (const page of [base, `${base}/docs`]) {
    const response = await fetch(page);
    const files = [...(await response.text()).matchAll(/(?:src|href)=["']([^"']+\.(?:js|css))["']/g)];
    assert.ok(files.length > 1, `${page} names its files`);
    for (const [, file] of files) assert.equal((await fetch(new URL(file, response.url))).status, 200, file);
  }
  assert.equal((await fetch(`${base}/metrics`)).status, 403);

  const post = (path, token, body = {}) =>
    fetch(base + path, {
      method: 'POST',
      headers: token && { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
  const { token } = await (await post('/players', undefined, { name: 'Ada' })).json();
  const created = await post('/games', token, { seats: [{ name: 'Ada' }, { name: 'Ben' }] });
  const { id } = await created.json();
  assert.equal(new URL(created.headers.get('location'), base).href, `${base}/games/${id}`);

  const stream = await fetch(`${base}/games/${id}/events`, { signal: AbortSignal.timeout(30_000) });
  const { hash } = await (await post(`/games/${id}/turns`, token)).json();
  let events = '';
  for await (const text of stream.body.pipeThrough(new TextDecoderStream()))
    if ((events += text).includes(hash)) break;
  assert.ok(events.includes(hash));
});

test('behind PgBouncer', async (t) => {
  const [port, database] = await Promise.all([freePort(), databaseOn(postgres, 'pooled')]);
  const target = `host=127.0.0.1 port=${postgres.port} dbname=pooled user=postgres`;
  // Handing out few connections in turn makes sure that a client meets another session than its last.
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
by_session = ${target} pool_mode=session
by_transaction = ${target} pool_mode=transaction pool_size=3
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
server_round_robin = 1
server_tls_sslmode = disable
`,
  );
  await startServer(t, port, 'pgbouncer', ['--quiet', 'pgbouncer.ini']);
  const urlOf = (name) => `postgresql://postgres@127.0.0.1:${port}/${name}`;

  for (const mode of ['session', 'transaction']) {
    await t.test(`in ${mode} mode, games are played, and times are right`, async (t) => {
      const server = await serve(t, { DATABASE_URL: urlOf(`by_${mode}`) });
      // The sessions that take their place have never been given the instance's settings.
      if (mode === 'transaction')
        await database.sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
          WHERE datname = 'pooled' AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
      await mapOver(server.port, Array.from({ length: 16 }), async (connection) => {
        const game = await newGame(connection, await newPlayer(connection));
        for (let turn = 0; turn < 5; turn++) await playTurn(connection, game);
        assert.equal((await connection.json('GET', `/games/${game.id}/audit`)).turnsChecked, 5);
      });
      await withConnection(server.port, (connection) => connection.json('GET', '/health/ready'));
      const hoursOff = 'SELECT max(abs(extract(epoch FROM now() - created_at))) / 3600 FROM players';
      assert.ok((await database.number(hoursOff)) < 0.5);
      assert.doesNotMatch(server.log(), /"level":"error"|"status":5/);
    });
  }

  await t.test('a schema that would be lost is refused, with the way round', async () => {
    await assert.rejects(
      reach(`${urlOf('by_transaction')}?schema=play`),
      /pooler.*ALTER ROLE "postgres" SET search_path/,
    );
  });
});

test('a self-signed certificate is treated as libpq treats it', async () => {
  for (const query of ['', 'sslmode=prefer', 'sslmode=require']) {
    const { tls, warnings } = await reach(`${postgres.url}?${query}`);
    assert.equal(tls, true);
    assert.match(warnings.join(), /certificate is not checked/);
  }
  const trusted = `sslrootcert=${certificate}`;
  const byOtherName = postgres.url.replace('127.0.0.1', 'localhost');
  assert.deepEqual(await reach(`${postgres.url}?sslmode=disable`), { tls: false, warnings: [] });
  assert.deepEqual(await reach(`${postgres.url}?sslmode=verify-full&${trusted}`), {
    tls: true,
    warnings: [],
  });
  assert.deepEqual(await reach(`${byOtherName}?sslmode=verify-ca&${trusted}`), { tls: true, warnings: [] });
  await assert.rejects(reach(`${byOtherName}?sslmode=verify-full&${trusted}`), /does not match/);
  await assert.rejects(reach(`${postgres.url}?sslmode=verify-full`), /self-signed certificate/);
});

test('with no sslmode, a self-signed certificate of another machine is refused, with the way round', async () => {
  // The resolver reads 127.1 as 127.0.0.1, but Ladderpost does not know it for this machine.
  await assert.rejects(reach(`${postgres.url}?host=127.1`), /self-signed.*sslrootcert=FILE.*sslmode=require/);
  assert.equal((await reach(`${postgres.url}?host=127.1&sslmode=require`)).tls, true);
});

test('channel_binding=require takes no login but SCRAM that is bound to TLS', async (t) => {
  const { sql } = await databaseOn(postgres, 'binding');
  const rules = join(folder, 'pg_hba.conf');
  await sql(`CREATE ROLE scram LOGIN PASSWORD 'pw'; CREATE ROLE clear LOGIN PASSWORD 'pw';
    SET password_encryption = md5; CREATE ROLE hashed LOGIN PASSWORD 'pw'`);
  const methods = { scram: 'scram-sha-256', clear: 'password', hashed: 'md5' };
  const lines = Object.entries(methods).map(([role, method]) => `host all ${role} 127.0.0.1/32 ${method}\n`);
  writeFileSync(rules, lines.join('') + readFileSync(rules, 'utf8'));
  await sql('SELECT pg_reload_conf(), pg_sleep(0.5)');

  const urlOf = (role, query) => `postgresql://${role}:pw@127.0.0.1:${postgres.port}/binding?${query}`;
  for (const [role, sslmode] of [
    ['scram', 'disable'],
    ['clear', 'require'],
    ['hashed', 'require'],
    ['postgres', 'require'],
  ]) {
    await reach(urlOf(role, `sslmode=${sslmode}`));
    await assert.rejects(reach(urlOf(role, `sslmode=${sslmode}&channel_binding=require`)), /channel_binding/);
  }
  await sql('GRANT CREATE ON SCHEMA public TO scram');
  const server = await serve(t, { DATABASE_URL: urlOf('scram', 'sslmode=require&channel_binding=require') });
  await withConnection(server.port, newPlayer);
});

test('a socket is reached, with no TLS', async () => {
  for (const url of [
    `postgresql://postgres@/postgres?host=${folder}&port=${postgres.port}&sslmode=require`,
    `postgresql://postgres@${encodeURIComponent(folder)}:${postgres.port}/postgres`,
  ])
    assert.deepEqual(await reach(url), { tls: false, warnings: [] });
});
