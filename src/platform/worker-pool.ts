import { Injectable, Optional, type OnApplicationShutdown } from '@nestjs/common';
import { Tinypool, type Options } from 'tinypool';
import { SECOND } from './clock.js';
import { packageFile } from './package-files.js';
import { Problem } from './problems/problem.js';

const THREADS = 2;
const QUEUE = 16;
const HEAP_MB = 256;
/** Tasks keep to budgets of their own. This only frees a thread if one ever fails to. */
const TIME_LIMIT = 30 * SECOND;
const HEAP_FLAG = /--max[-_](old[-_]space|heap)[-_]size/;
/** How a thread and a process, in that order, end when their heap is full. */
const OUT_OF_MEMORY = /reaching memory limit|Worker exited unexpectedly/;

/** A heap size that Node was started with overrides the limit of every thread, so then workers are processes. */
function cappedWorkers(): Options {
  if (!HEAP_FLAG.test([...process.execArgv, process.env.NODE_OPTIONS].join(' ')))
    return { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } };
  return {
    runtime: 'child_process',
    serialization: 'advanced',
    execArgv: [`--max-old-space-size=${HEAP_MB}`],
    env: { ...process.env, NODE_OPTIONS: '' },
  };
}

/** Runs heavy work off the event loop. Threads start on demand and end when idle. */
@Injectable()
export class WorkerPool implements OnApplicationShutdown {
  private readonly pool: Tinypool;
  private inHand = 0;

  constructor(@Optional() filename: string = packageFile('dist/worker.js')) {
    this.pool = new Tinypool({
      filename,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60 * SECOND,
      ...cappedWorkers(),
    });
  }

  /**
   * `task` must be exported under its own name from `src/worker.ts`. Its input and result are copied
   * between threads, so they are plain data, and a refusal is a result rather than an exception.
   */
  async run<Input, Result>(task: (input: Input) => Result, input: Input): Promise<Awaited<Result>> {
    if (this.inHand >= THREADS + QUEUE)
      throw Problem.unavailable('The server has too much heavy work in hand.');
    const signal = AbortSignal.timeout(TIME_LIMIT);
    this.inHand++;
    try {
      return (await this.pool.run(input, { name: task.name, signal })) as Awaited<Result>;
    } catch (error) {
      if (signal.aborted) throw Problem.unavailable('The server could not finish this work in time.');
      if (!OUT_OF_MEMORY.test((error as Error).message)) throw error;
      throw new Problem('too-complex', `This needs more than the ${HEAP_MB} MB that one request may use.`);
    } finally {
      this.inHand--;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }
}
