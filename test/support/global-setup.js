import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { templates } from './templates.js';

export default async function setUp() {
  process.env.TEST_TEMPLATES = await templates();
  process.env.TEST_FOLDER = mkdtempSync(join(tmpdir(), 'ladderpost-test-'));
}
