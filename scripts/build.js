// Brings a checkout up to date: installs, generates and compiles whatever is missing or older than its sources.
// It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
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

if (!existsSync('node_modules/.bin/nest')) {
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
step(
  'Generating the database client',
  ['prisma/schema.prisma'],
  'src/generated/.built',
  'npx prisma generate --no-hints',
);
step('Compiling', ['src', 'tsconfig.json'], 'dist/.built', 'npx nest build');
