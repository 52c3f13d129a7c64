import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { startServer } from '../browser/support/server.js';

// The last version whose npm package holds the generator itself.
const GENERATOR = '@openapitools/openapi-generator-cli@1.0.18-4.3.1';

test('a Python client from OpenAPI Generator plays a whole game through its own models', async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), 'ladderpost-python-'));
  const server = await startServer();
  t.after(() => server.stop().then(() => rmSync(cwd, { recursive: true })));
  const run = async (program, ...args) =>
    (
      await promisify(execFile)(program, args, {
        cwd,
        env: { ...process.env, PYTHONPATH: cwd },
        maxBuffer: 2 ** 26,
      })
    ).stdout;

  await run('tar', 'xzf', (await run('npm', 'pack', '--silent', GENERATOR)).trim());
  await run(
    ...['java', '-XX:TieredStopAtLevel=1', '-jar', 'package/bin/openapi-generator.jar', 'generate'],
    ...['-g', 'python', '-i', resolve('docs/openapi.json'), '--package-name', 'ladderpost'],
  );

  const effects = await run('/usr/bin/python3', resolve('test/python-client/play.py'), server.url);
  assert.equal(effects, 'ladder 9, snake 4, finish 1\n');
});
