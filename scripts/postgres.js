// Starts a throwaway PostgreSQL from the binaries on this machine, with its default, durable settings.
//
//   node scripts/postgres.js [--odd-times] -- npm test
//
// runs a command with TEST_DATABASE_URL set and the binaries on PATH. PG_BIN names their folder.
// With --odd-times the server has a time zone and a date style that no code may depend on.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
export const ODD_TIMES = { timezone: 'America/Chicago', datestyle: 'SQL, DMY' };

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).sort((a, b) => b - a) : [];
  const folders = process.env.PG_BIN
    ? [process.env.PG_BIN]
    : [
        ...process.env.PATH.split(delimiter),
        ...versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
      ];
  const folder = folders.find((candidate) => existsSync(join(candidate, 'initdb')));
  if (folder) return dirname(realpathSync(join(folder, 'initdb')));
  throw new Error('PostgreSQL is not installed here. Install it, or set PG_BIN to the folder of initdb.');
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The server is stopped, and its folder removed, when this process exits. */
export async function startPostgres(settings = {}) {
  const bin = findBinaries();
  const user = unprivilegedUser();
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);

  const data = join(folder, 'data');
  const pidFile = join(data, 'postmaster.pid');
  const options = { ...user, cwd: folder, env: { ...process.env, PGDATA: data, LC_ALL: 'C' } };
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, options);
  const flags = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    ...settings,
  })
    .map(([name, value]) => `-c ${name}='${value}'`)
    .join(' ');
  const start = () => run('pg_ctl', 'start', '--log', join(folder, 'log'), '--options', flags);

  process.once('exit', () => {
    if (existsSync(pidFile)) execFileSync(join(bin, 'pg_ctl'), ['stop', '--mode=immediate'], options);
    rmSync(folder, { recursive: true, force: true });
  });
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();

  return {
    bin,
    port,
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    pid: () => parseInt(readFileSync(pidFile, 'utf8')),
    /** Stops it with no checkpoint, as a crash would. */
    crash: () => run('pg_ctl', 'stop', '--mode=immediate'),
    start,
  };
}

async function runWithPostgres([command, ...args], settings) {
  if (!command) throw new Error('Usage: node scripts/postgres.js [--odd-times] -- <command> [arguments]');
  const { url, bin } = await startPostgres(settings);
  const env = { ...process.env, TEST_DATABASE_URL: url, PATH: `${bin}${delimiter}${process.env.PATH}` };
  const child = spawn(command, args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, 'exit');
  return code ?? 1;
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { 'odd-times': { type: 'boolean' } },
    allowPositionals: true,
  });
  process.exitCode = await runWithPostgres(positionals, values['odd-times'] && ODD_TIMES).catch((error) => {
    console.error(error.message);
    return 1;
  });
}
