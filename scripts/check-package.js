// node scripts/check-package.js [pack] [git]
//
// Installs Ladderpost as a stranger would, in an empty folder, and tries it: from `npm pack` of the
// working tree, and from a git URL of the last commit. It needs the npm registry.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'ladderpost-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// Nothing of the checkout, and none of the developer's settings, may help the installed copy.
const path = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules'));
const bare = { PATH: path.join(':'), HOME: process.env.HOME };

const run = (cwd, [program, ...args], env = bare) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
const npm = (cwd, ...args) => run(cwd, ['npm', '--loglevel=error', ...args], process.env);

const SOURCES = {
  // With install scripts off, nothing can be downloaded or compiled.
  pack: () => [
    join(scratch, npm(root, 'pack', '--pack-destination', scratch).split('\n').at(-1)),
    '--ignore-scripts',
  ],
  git: () => [`git+${pathToFileURL(root)}#${run(root, ['git', 'rev-parse', 'HEAD'])}`],
};

async function checkService(folder, url) {
  async function get(path, type, init) {
    const response = await fetch(new URL(path, url), init);
    assert(response.ok, `${path} answered ${response.status}`);
    assert.match(response.headers.get('content-type'), type, path);
    return response;
  }
  async function post(path, body, token) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return (await get(path, /json/, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }

  const { token } = await post('/players', { name: 'Ada' });
  const game = await post('/games', { seats: [{ name: 'Ann' }, { name: 'Ben' }] }, token);
  while ((await post(`/games/${game.id}/turns`, {}, token)).state.status === 'active');
  writeFileSync(join(folder, 'record.json'), await (await get(`/games/${game.id}/record`, /json/)).text());

  assert.match(await (await get(`/games/${game.id}/image.svg`, /svg/)).text(), /<svg.*Ann/s);
  assert.match(await (await get(`/games/${game.id}/image.png`, /png/)).text(), /^.PNG/);
  assert((await (await get('/boards/standard/analysis', /json/)).json()).meanTurns > 1);
  assert.equal((await (await get('/openapi.json', /json/)).json()).info.version, manifest.version);

  for (const page of ['/docs', '/', `/play/${game.id}`]) {
    const html = await (await get(page, /html/)).text();
    const assets = [...html.matchAll(/(?:src|href)=["']([^"']+\.(js|css))(?:\?[^"']*)?["']/g)];
    assert(
      assets.some(([, , kind]) => kind === 'js'),
      `${page} has no script`,
    );
    for (const [, asset, kind] of assets)
      await (await get(new URL(asset, new URL(page, url)), kind === 'js' ? /javascript/ : /css/)).text();
  }
}

async function checkServing(folder) {
  const options = {
    cwd: folder,
    env: { ...bare, PORT: '0', RATE_LIMIT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  };
  const server = spawn(join(folder, 'node_modules/.bin/ladderpost'), ['serve'], options);
  const exited = once(server, 'exit');
  const port = await new Promise((resolve, reject) => {
    createInterface(server.stdout).on(
      'line',
      (line) => JSON.parse(line).port && resolve(JSON.parse(line).port),
    );
    exited.then(() => reject(new Error('The server did not start')));
  });
  await checkService(folder, `http://127.0.0.1:${port}`).finally(() => server.kill());
  assert.deepEqual(await exited, [0, null]);
}

/** Compiles and runs the manual's example, with the server's packages taken away. */
function checkLibrary(folder) {
  for (const scope of ['@nestjs', '@prisma', '@electric-sql'])
    rmSync(join(folder, 'node_modules', scope), { recursive: true });
  const manual = readFileSync(join(folder, 'node_modules/ladderpost/docs/clients.md'), 'utf8');
  writeFileSync(join(folder, 'library.ts'), /```ts\n\/\/ library\.ts\n(.*?)```/s.exec(manual)[1]);
  const types = ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types')];
  const tsc = [
    'node',
    join(root, 'node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    ...types,
  ];
  execFileSync(tsc[0], [...tsc.slice(1), 'library.ts'], { cwd: folder, stdio: 'inherit' });
  assert.match(run(folder, ['node', 'library.js']), /^Ada rolled .*\n[\d.]+ turns on average\nvalid$/);
}

for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  assert(Object.hasOwn(SOURCES, source), 'Usage: node scripts/check-package.js [pack] [git]');
  console.error(`Installing from ${source}…`);
  const folder = join(scratch, source);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  npm(folder, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...SOURCES[source]());

  const tools = ['prisma', '@prisma/engines', '@nestjs/cli', 'esbuild', 'jest'];
  assert.deepEqual(
    tools.filter((name) => existsSync(join(folder, 'node_modules', name))),
    [],
  );
  const shipped = readdirSync(join(folder, 'node_modules/ladderpost'));
  assert(shipped.includes('LICENSE') && !shipped.includes('test'), `The package holds ${shipped}`);
  assert(existsSync(join(folder, 'node_modules/ladderpost/dist/empty-database.tar.gz')));

  const npx = (...args) => run(folder, ['npx', '--no', '--', 'ladderpost', ...args]);
  assert.equal(npx('--version'), manifest.version);
  await checkServing(folder);
  assert.match(npx('verify', 'record.json'), /^VALID/);
  assert.match(npx('dump'), /INSERT INTO moves/);
  checkLibrary(folder);
  console.error(`Installed from ${source}, it works.`);
}
