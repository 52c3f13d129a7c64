import { existsSync, mkdtempSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IN_MEMORY = '/dev/shm';
const ROOM = 2 * 2 ** 30;

/** A new folder for databases, in memory if there is room, so that a commit waits for no disk. */
export function newScratchFolder() {
  const { bavail, bsize } = existsSync(IN_MEMORY) ? statfsSync(IN_MEMORY) : { bavail: 0, bsize: 0 };
  return mkdtempSync(join(bavail * bsize > ROOM ? IN_MEMORY : tmpdir(), 'ladderpost-test-'));
}
