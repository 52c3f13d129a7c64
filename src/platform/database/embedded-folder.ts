import { PGlite } from '@electric-sql/pglite';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const SUBFOLDER = 'postgres';

export function hasEmbeddedDatabase(dataDir: string): boolean {
  return existsSync(join(dataDir, SUBFOLDER));
}

/** Opens the embedded database of a data folder, whose lock the caller must hold. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, SUBFOLDER);
  if (!hasEmbeddedDatabase(dataDir)) {
    // Made aside and then moved, so that a first start which is killed leaves no half of a database.
    const aside = `${folder}.new`;
    rmSync(aside, { recursive: true, force: true });
    await (await PGlite.create(aside)).close();
    renameSync(aside, folder);
  }
  return PGlite.create(folder);
}
