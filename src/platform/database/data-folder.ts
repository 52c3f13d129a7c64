import { chmodSync, closeSync, existsSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describeError, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';

/** All that the server keeps in DATA_DIR. The folder itself may be a home or a checkout, so its mode is left alone. */
const KEPT = ['lock', 'postgres', 'outbox', 'backups'];

/** Closes what we keep to the machine's other users. PGlite makes its files open to all. */
export function closeDataFolder(folder: string, log: Log): void {
  for (const path of KEPT.map((name) => join(folder, name)).filter((path) => existsSync(path))) {
    try {
      close(path, statSync(path).isDirectory());
    } catch (error) {
      log.warn('Part of DATA_DIR cannot be closed to other users', { path }, error);
    }
  }
}

function close(path: string, isFolder: boolean): void {
  chmodSync(path, isFolder ? 0o700 : 0o600);
  for (const entry of isFolder ? readdirSync(path, { withFileTypes: true }) : [])
    if (!entry.isSymbolicLink()) close(join(path, entry.name), entry.isDirectory());
}

/**
 * Takes the data folder for this process, and gives the function that frees it. PGlite has no lock of
 * its own. This one is the kernel's, so a dead owner gives it up and a live one never does.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  // Loaded here because it is native code, which a server on PostgreSQL can do without.
  const { tryLock } = await import('fs-native-extensions');
  const file = openLockFile(folder);
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new OperatorError(
    `Another Ladderpost process is using the data folder ${folder}. Stop it, or set DATA_DIR to another folder.`,
  );
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a+', 0o600);
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be written: ${describeError(error)}`);
  }
}
