import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { syncFolder } from './disk.js';

export const OWNER_ONLY = 0o600;

/** Written aside, synced and then moved, so that a dump which fails never takes the place of a good one. */
export async function writeDumpFile(
  statements: AsyncIterable<string>,
  file: string,
  signal?: AbortSignal,
): Promise<void> {
  const aside = `${file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await pipeline(statements, createWriteStream(aside, { mode: OWNER_ONLY, flush: true }), { signal });
    await rename(aside, file);
    await syncFolder(dirname(file));
  } finally {
    await rm(aside, { force: true });
  }
}
