import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join, resolve } from 'node:path';

const CACHE = resolve('node_modules/.cache/ladderpost');

/** The folder of two data folders, `empty` and `migrated`. A copy of one takes a fraction of the time that a new one does. */
export async function templates() {
  const folder = join(CACHE, fingerprint());
  if (!existsSync(folder)) await makeTemplates(folder);
  return folder;
}

/** Changes when anything does that the templates are made from. */
function fingerprint() {
  const migrations = readdirSync('prisma/migrations', { recursive: true }).filter((name) =>
    name.endsWith('.sql'),
  );
  const files = [
    'node_modules/@electric-sql/pglite/package.json',
    'scripts/empty-database.js',
    'src/platform/database/embedded-folder.ts',
    'src/platform/database/migrate.ts',
    ...migrations.sort().map((name) => join('prisma/migrations', name)),
  ];
  return hash('sha256', files.map((file) => file + readFileSync(file, 'utf8')).join());
}

async function makeTemplates(folder) {
  const { openPglite } = await import('../../dist/platform/database/embedded-folder.js');
  const { connect } = await import('../../dist/platform/database/connect.js');
  mkdirSync(CACHE, { recursive: true });
  const aside = mkdtempSync(join(CACHE, 'new-'));
  const [empty, migrated] = [join(aside, 'empty'), join(aside, 'migrated')];
  mkdirSync(empty);
  await (await openPglite(empty)).close();
  cpSync(empty, migrated, { recursive: true });
  await (await connect({ dataDir: migrated }, { ...console, info() {} })).close();
  try {
    renameSync(aside, folder);
  } catch (error) {
    // Another run may have made the same in the meantime.
    if (!existsSync(folder)) throw error;
    rmSync(aside, { recursive: true });
  }
}
