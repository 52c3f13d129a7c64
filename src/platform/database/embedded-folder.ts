import { PGlite } from '@electric-sql/pglite';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** Opens the embedded database of a data folder, whose lock the caller must hold. */
export async function openPglite(dataDir: string): Promise<PGlite> {
  const folder = join(dataDir, 'postgres');
  if (!existsSync(folder)) {
    // Made aside and then moved, so that a first start which is killed leaves no half of a database.
    const aside = `${folder}.new`;
    rmSync(aside, { recursive: true, force: true });
    await (await PGlite.create(aside)).close();
    renameSync(aside, folder);
  }
  return PGlite.create(folder);
}
