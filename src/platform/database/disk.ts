import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** Windows has no way to sync a folder, and its file system journals their entries anyway. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

/** Puts a folder's entries on the disk, so that a file which was made or renamed there outlives a power cut. */
export async function syncFolder(folder: string): Promise<void> {
  if (CAN_SYNC_FOLDERS) await sync(folder, 'r');
}

/** Puts a folder on the disk, with all that it holds. */
export async function syncTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, 'r+'));
  }
  await syncFolder(folder);
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}
