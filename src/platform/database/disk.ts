import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Windows has no way to sync a folder, and its file system journals their entries anyway. */
export const CAN_SYNC_FOLDERS = process.platform !== 'win32';

/** Puts a folder's entries on the disk, so that a file which was made or renamed there outlives a power cut. */
export function syncFolder(folder: string): void {
  if (CAN_SYNC_FOLDERS) sync(folder, 'r');
}

/** Puts a folder on the disk, with all that it holds. */
export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) syncTree(path);
    else sync(path, 'r+');
  }
  syncFolder(folder);
}

function sync(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
