// Runs the README's shell commands as they stand, but for the port. It needs nothing installed, so on a fresh clone it tests that too.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { promisify } from 'node:util';

const readme = readFileSync('README.md', 'utf8');
const [setup, ...game] = [...readme.matchAll(/```sh\n([^]*?)```/g)].map(([, commands]) => commands);
const [startCommand, ...otherCommands] = setup.trim().split('\n');

/** Gives the port, once the server has said where its docs are. */
async function portOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const port = /http:\/\/127\.0\.0\.1:(\d+)\/docs/.exec(line)?.[1];
    if (port) return port;
  }
  throw new Error('The server ended before it was ready.');
}

test('from a clone to a verified game', { timeout: 15 * 60_000 }, async (context) => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'ladderpost-readme-'));
  const env = { ...process.env, DATA_DIR, PORT: '0', DATABASE_URL: '' };
  const server = spawn('bash', ['-c', startCommand], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  context.after(async () => {
    // The whole group, as Ctrl-C would.
    if (server.exitCode === null) process.kill(-server.pid, 'SIGINT');
    await closed;
    rmSync(DATA_DIR, { recursive: true });
  });

  const port = await portOf(server);
  server.stdout.resume();
  const script = game.join('').replaceAll('localhost:3000', `localhost:${port}`);
  const { stdout } = await promisify(execFile)('bash', ['-e', '-o', 'pipefail', '-c', script]);
  assert.match(stdout, /^Ada rolled [1-6]/);
  assert.match(stdout, /Milton Bradley/);
  for (const [, path] of readme.matchAll(/<http:\/\/localhost:3000(.*?)>/g))
    assert.equal((await fetch(`http://127.0.0.1:${port}${path}`)).status, 200);
});

test('the other commands are run by .ci/run', () => {
  const ci = readFileSync('.ci/run', 'utf8').split('\n');
  assert.deepEqual(
    otherCommands.filter((command) => !ci.includes(command)),
    [],
  );
});

test('every link between pages leads to a file, and to a heading if it names one', () => {
  const anchorsOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const pages = [
    'README.md',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ];
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https?:)([^#)"]*)#?([^)"]*)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});
