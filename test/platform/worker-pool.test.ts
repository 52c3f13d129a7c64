import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/databases.js';
import { node } from '../support/program.js';

const TASKS = `
  export function hoard(megabytes) {
    const kept = Array.from({ length: megabytes * 16 }, () => new Array(8192).fill(0.5));
    return new Uint8Array([kept.length > 0]);
  }`;

const SCRIPT = `
  import { WorkerPool } from '${pathToFileURL('dist/platform/worker-pool.js')}';
  import { hoard } from './tasks.mjs';
  const pool = new WorkerPool(new URL('tasks.mjs', import.meta.url).href);
  for (const megabytes of [400, 10])
    console.log(await pool.run(hoard, megabytes).catch(({ code }) => code));
  await pool.onApplicationShutdown();`;

test.each([
  ['with no flag', [], {}],
  ['under --max-old-space-size', ['--max-old-space-size=2048'], {}],
  ['under the same in NODE_OPTIONS', [], { NODE_OPTIONS: '--max_old_space_size=2048' }],
])('a task that needs too much memory is refused, and the next is done, %s', async (_how, flags, env) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'tasks.mjs'), TASKS);
  writeFileSync(join(cwd, 'script.mjs'), SCRIPT);
  const { code, stdout } = await node([...flags, 'script.mjs'], { cwd, env });
  expect(stdout).toContain('too-complex\nUint8Array(1) [ 1 ]\n');
  expect(code).toBe(0);
});
