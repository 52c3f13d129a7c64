import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/databases.js';
import { node } from '../support/program.js';

const TASKS = `
  export function hoard(megabytes) {
    const kept = Array.from({ length: megabytes * 16 }, () => new Array(8192).fill(0.5));
    return new Uint8Array([kept.length > 0]);
  }
  export const die = () => new Promise(() => setTimeout(() => { throw new Error('Dead'); }));`;

const SCRIPT = `
  import { getHeapStatistics } from 'node:v8';
  import { WorkerPool } from '${pathToFileURL('dist/platform/worker-pool.js')}';
  import { die, hoard } from './tasks.mjs';
  const heap = getHeapStatistics().heap_size_limit;
  const run = async (pool, task, input) => console.log(await pool.run(task, input).catch(({ code }) => code));

  const pool = new WorkerPool({ error() {} }, new URL('tasks.mjs', import.meta.url).href);
  for (const [task, input] of [[hoard, 400], [die, 0], [hoard, 10]]) await run(pool, task, input);
  await pool.onApplicationShutdown();

  const log = { error: (line) => line.includes('died') && setImmediate(() => broken.onApplicationShutdown()) };
  const broken = new WorkerPool(log, new URL('missing.mjs', import.meta.url).href);
  await run(broken, hoard, 10);
  console.log(getHeapStatistics().heap_size_limit === heap);`;

test.each([
  ['with no flag', [], {}],
  ['under --max-old-space-size', ['--max-old-space-size=2048'], {}],
  ['under the same in NODE_OPTIONS', [], { NODE_OPTIONS: '--max_old_space_size=2048' }],
])('too much memory is a refusal, a death is a 503, and work goes on, %s', async (_how, flags, env) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'tasks.mjs'), TASKS);
  writeFileSync(join(cwd, 'script.mjs'), SCRIPT);
  const { code, stdout } = await node([...flags, 'script.mjs'], { cwd, env });
  expect(stdout).toContain('too-complex\nunavailable\nUint8Array(1) [ 1 ]\nunavailable\ntrue\n');
  expect(code).toBe(0);
});
