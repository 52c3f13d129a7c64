import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../log.js';
import { OperatorError } from '../operator-error.js';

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
    return openSync(join(folder, 'lock'), 'a+');
  } catch (error) {
    throw new OperatorError(`DATA_DIR cannot be written: ${describeError(error)}`);
  }
}
