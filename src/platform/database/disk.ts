import { closeSync, fsync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Windows has no way to sync a folder, and its file system journals their entries anyway. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';
/** Syncs that wait together share a write of the file system's journal, which is several times quicker. */
const FILES_AT_ONCE = 64;

/** Puts a folder's entries on the disk, so that a file which was made or renamed there outlives a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  if (CAN_SYNC_FOLDERS) await sync(folder, 'r');
}

/** Puts a folder on the disk, with all that it holds. */
export async function syncTree(folder: string): Promise<void> {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => !entry.isDirectory());
  while (files.length > 0)
    await Promise.all(files.splice(0, FILES_AT_ONCE).map(({ name }) => sync(join(folder, name), 'r+')));
  for (const { name } of entries.filter((entry) => entry.isDirectory())) await syncTree(join(folder, name));
  await syncFolder(folder);
}

async function sync(path: string, flags: string): Promise<void> {
  const file = openSync(path, flags);
  await promisify(fsync)(file).finally(() => closeSync(file));
}
