import { PGlite } from '@electric-sql/pglite';
import { existsSync, openAsBlob, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageFile } from '../package-files.js';
import { syncFolder, syncTree } from './disk.js';
import { SyncedFiles, SYNCING_START_PARAMS } from './synced-files.js';

const SUBFOLDER = 'postgres';
/** PGlite's. PostgreSQL opens only the folders of its own major version. */
const POSTGRES_VERSION = '19';
/** Made by `scripts/empty-database.js`, because `initdb` needs a gigabyte of memory. */
const EMPTY_DATABASE = 'dist/empty-database.tar.gz';
const GRAVE_MESSAGE = /^\S+ \S+ \S+ \[\d+\] (?:FATAL|PANIC): +(.*)/;

export function hasEmbeddedDatabase(dataDir: string): boolean {
  const folder = join(dataDir, SUBFOLDER);
  return existsSync(folder) && readdirSync(folder).length > 0;
}

/** Opens the embedded database of a data folder, whose lock the caller must hold. */
export async function openPglite(dataDir: string, onPanic?: (reason: string) => void): Promise<PGlite> {
  const folder = join(dataDir, SUBFOLDER);
  if (!hasEmbeddedDatabase(dataDir)) await create(folder);
  checkVersion(folder);

  // PGlite's own errors say only that PostgreSQL exited. The reason is in what PostgreSQL printed.
  let reason: string | undefined;
  return PGlite.create({
    fs: new SyncedFiles(folder, () => onPanic?.(reason ?? 'PostgreSQL aborted')),
    startParams: SYNCING_START_PARAMS,
    onStderr(line) {
      reason = GRAVE_MESSAGE.exec(line)?.[1] ?? reason;
      return false;
    },
  }).catch((error: unknown) => {
    throw reason ? new Error(reason) : error;
  });
}

/** Made aside, synced and then moved, so that neither a kill nor a power cut leaves half of a database. */
async function create(folder: string): Promise<void> {
  const aside = `${folder}.new`;
  for (const leftover of [aside, folder]) rmSync(leftover, { recursive: true, force: true });
  const loadDataDir = await openAsBlob(packageFile(EMPTY_DATABASE), { type: 'application/gzip' });
  await (await PGlite.create(aside, { loadDataDir })).close();
  await syncTree(aside);
  renameSync(aside, folder);
  await syncFolder(dirname(folder));
}

function checkVersion(folder: string): void {
  const file = join(folder, 'PG_VERSION');
  // PGlite would take such a folder for a new one, and write over it.
  if (!existsSync(file))
    throw new Error(`${file} is missing. Use ladderpost restore to load a backup into a new DATA_DIR.`);
  const version = readFileSync(file, 'utf8').trim();
  if (version === POSTGRES_VERSION) return;
  throw new Error(
    `It was made by PostgreSQL ${version}, and this Ladderpost has ${POSTGRES_VERSION}. Run "ladderpost dump backup.sql" with the release that made it, and then "ladderpost restore backup.sql" with this one and a new DATA_DIR.`,
  );
}
