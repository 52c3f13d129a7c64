import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { clientOf } from './client.js';
import { scratchFolder } from './databases.js';
import { SHORT_LIVED } from './node-flags.js';

/** Runs Node in an empty folder. Of the environment it gets only `env`, so no setting of the developer's leaks in. */
export function node(args, { env = {}, input = '', cwd = scratchFolder() } = {}) {
  const child = spawn(process.execPath, args, { env, cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  // It may exit without reading.
  child.stdin.on('error', () => {}).end(input);
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return Object.assign(ended, { child, output });
}

/** An empty folder whose programs can import `ladderpost`. */
export function folderWithPackage() {
  const outer = scratchFolder();
  for (const name of ['node_modules', 'client']) mkdirSync(join(outer, name));
  symlinkSync(resolve('.'), join(outer, 'node_modules/ladderpost'), 'junction');
  return join(outer, 'client');
}

/** Runs the built program to its end, and gives `{code, stdout, stderr}`. */
export const ladderpost = (args, options = {}) =>
  node([SHORT_LIVED, resolve('dist/main.js'), ...args], {
    ...options,
    // Node 22 and later keep compiled code there, for the next start.
    env: { NODE_COMPILE_CACHE: join(process.env.TEST_FOLDER, 'compiled'), ...options.env },
  });

/** Gives a function that starts the server as a process of its own. Any that a test leaves running is killed after it. */
export function useProcesses() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((run) => (run.child.kill('SIGKILL'), run))));

  return async function serve(env) {
    const run = ladderpost([], { env: { PORT: '0', RATE_LIMIT: '0', ...env } });
    started.push(run);
    const port = await new Promise((ready, failed) => {
      run.child.stdout.on('data', () => {
        const [, found] = /"port":(\d+)\D/.exec(run.output.stdout) ?? [];
        if (found) ready(Number(found));
      });
      void run.then(({ stderr }) => failed(new Error(stderr)));
    });
    return {
      ...clientOf(() => `http://127.0.0.1:${port}`),
      port,
      stop: (signal = 'SIGTERM') => (run.child.kill(signal), run),
    };
  };
}
