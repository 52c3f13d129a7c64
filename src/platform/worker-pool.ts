import { Injectable, Optional, type OnApplicationShutdown } from '@nestjs/common';
import { setFlagsFromString } from 'node:v8';
import { Tinypool } from 'tinypool';
import { phrase } from '../words/index.js';
import { SECOND } from './clock.js';
import { Log } from './log.js';
import { packageFile } from './package-files.js';
import { Problem } from './problems/problem.js';

const THREADS = 2;
const QUEUE = 16;
const HEAP_MB = 256;
/** Tasks keep to budgets of their own. This only frees a thread if one ever fails to. */
const TIME_LIMIT = 30 * SECOND;
const HEAP_FLAG = /--max[-_](old[-_]space|heap)[-_]size/;

/** A heap size that Node was started with would override each thread's limit. The main heap is set up by now, and keeps it. */
function forgetHeapFlags(): void {
  if (HEAP_FLAG.test([...process.execArgv, process.env.NODE_OPTIONS].join(' ')))
    setFlagsFromString('--max-old-space-size=0 --max-heap-size=0');
}

/** Runs heavy work off the event loop. Threads start on demand and end when idle. */
@Injectable()
export class WorkerPool implements OnApplicationShutdown {
  private readonly pool: Tinypool;
  private inHand = 0;

  constructor(
    private readonly log: Log,
    @Optional() filename: string = packageFile('dist/worker.js'),
  ) {
    forgetHeapFlags();
    this.pool = new Tinypool({
      filename,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60 * SECOND,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    // With no listener, the death of a thread that has no task would end the process.
    this.pool.on('error', (error) => log.error('A worker died, and will be replaced', {}, error));
  }

  /**
   * `task` must be exported under its own name from `src/worker.ts`. Its input and result are copied
   * between threads, so they are plain data, and a refusal is a result rather than an exception.
   */
  async run<Input, Result>(task: (input: Input) => Result, input: Input): Promise<Awaited<Result>> {
    if (this.inHand >= THREADS + QUEUE) throw Problem.unavailable(phrase('too-much-heavy-work'));
    const signal = AbortSignal.timeout(TIME_LIMIT);
    this.inHand++;
    try {
      return (await this.pool.run(input, { name: task.name, signal })) as Awaited<Result>;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw new Problem('too-complex', phrase('work-needs-too-much-memory', { megabytes: HEAP_MB }));
      if (signal.aborted) throw Problem.unavailable(phrase('work-took-too-long'));
      this.log.error('A worker failed', { task: task.name }, error);
      throw Problem.unavailable(phrase('work-failed'));
    } finally {
      this.inHand--;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }
}
