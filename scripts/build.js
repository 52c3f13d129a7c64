// Brings a checkout up to date: installs, generates and compiles whatever is missing or older than its sources.
// It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function newest(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => newest(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function run(command) {
  // Standard output is left to whatever runs next.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

function step(title, sources, stamp, command) {
  if (existsSync(stamp) && Math.max(...sources.map(newest)) <= newest(stamp)) return;
  console.error(`${title}…`);
  run(command);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, '');
}

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

/** Goes by npm's own list of what it installed, so an upgrade that changed the lockfile is noticed. */
function lacksPackages() {
  // A linked folder belongs to another checkout, and `npm ci` would empty it.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  );
}

if (lacksPackages()) {
  console.error('Installing packages…');
  // With scripts on, `prepare` would run this file again. The two flags after that undo what an outer npm may pass down.
  run(
    'npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund --loglevel=error',
  );
}
step(
  'Generating the database client',
  ['prisma/schema.prisma', 'package-lock.json'],
  'src/generated/.built',
  'npx prisma generate --no-hints',
);
step(
  "Generating the web page's types",
  ['docs/openapi.json'],
  'src/web/generated/.built',
  'node scripts/web-types.js',
);
step(
  'Generating the messages',
  ['catalogue', 'scripts/catalogue'],
  'src/words/generated/.built',
  'node scripts/catalogue.js',
);
step('Compiling', ['src', 'tsconfig.json'], 'dist/.built', 'npx nest build');
step(
  'Archiving an empty database',
  ['node_modules/@electric-sql/pglite/package.json', 'scripts/empty-database.js'],
  'dist/.empty-database',
  'node scripts/empty-database.js',
);
step('Bundling the web page', ['src', 'scripts/bundle.js'], 'dist/web/.built', 'node scripts/bundle.js');
