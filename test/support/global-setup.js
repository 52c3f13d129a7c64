import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Making an embedded database takes seconds, so one is made here and each test file starts from a copy.
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'ladderpost-test-'));
  process.env.TEST_FOLDER = folder;
  const script = `
    const { openPglite } = await import('./dist/platform/database/embedded-folder.js');
    await (await openPglite(process.argv[1])).close();`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script, folder]);
}
