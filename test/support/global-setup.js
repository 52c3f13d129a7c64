import { hash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CACHE = resolve('node_modules/.cache/ladderpost');

export default async function setUp() {
  process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'ladderpost-test-'));
  process.env.TEST_TEMPLATES = join(CACHE, fingerprint());
  if (!existsSync(process.env.TEST_TEMPLATES)) await makeTemplates(process.env.TEST_TEMPLATES);
}

/** Changes when anything does that the templates are made from. */
function fingerprint() {
  const migrations = readdirSync('prisma/migrations', { recursive: true }).filter((name) =>
    name.endsWith('.sql'),
  );
  const files = [
    'node_modules/@electric-sql/pglite/package.json',
    'src/platform/database/embedded-folder.ts',
    'src/platform/database/migrate.ts',
    ...migrations.sort().map((name) => join('prisma/migrations', name)),
  ];
  return hash('sha256', files.map((file) => file + readFileSync(file, 'utf8')).join());
}

/** Makes two data folders, `empty` and `migrated`, which tests copy in a fraction of the time. */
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
  // Another run may have made the same in the meantime.
  if (!existsSync(folder)) renameSync(aside, folder);
}
