import { MessageChannel, Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { SECOND } from '../clock.js';
import { describeError, type Log } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { packageFile } from '../package-files.js';
import { closeDataFolder, lockFolder } from './data-folder.js';
import type { ThreadReport } from './embedded-thread.js';
import { PortSocket } from './port-socket.js';

const BETWEEN_STARTS = 5 * SECOND;

/** PGlite in a thread of its own, which is started again if it dies, as a full disk can make it do. */
export class EmbeddedDatabase {
  /**
   * How `pg` reaches it, so that one code path serves this and a PostgreSQL server. PGlite is a single
   * session: two connections would corrupt each other's statements.
   */
  readonly poolConfig: PoolConfig = {
    stream: () => this.newSocket(),
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
  };
  private thread?: Worker;
  private open = false;
  /** Why the last thread ended. */
  private failure = '';
  private ended: Promise<unknown> = Promise.resolve();
  private nextStart = 0;

  private constructor(
    private readonly dataDir: string,
    private readonly log: Log,
    private readonly unlock: () => void,
  ) {}

  static async start(dataDir: string, log: Log): Promise<EmbeddedDatabase> {
    const embedded = new EmbeddedDatabase(dataDir, log, await lockFolder(dataDir));
    await embedded.startThread();
    closeDataFolder(dataDir, log);
    if (embedded.open) return embedded;
    await embedded.stop();
    throw new OperatorError(`The embedded database in ${dataDir} cannot be opened: ${embedded.failure}`);
  }

  async stop(): Promise<void> {
    this.nextStart = Infinity;
    this.open = false;
    this.thread?.postMessage('close');
    await this.ended;
    this.unlock();
  }

  /** Resolves when the database is open, or the thread has ended. */
  private startThread(): Promise<unknown> {
    const script = packageFile('dist/platform/database/embedded-thread.js');
    const thread = (this.thread = new Worker(script, { workerData: this.dataDir }));
    thread.on('error', (error) => (this.failure = describeError(error)));
    thread.on('message', ({ failure }: ThreadReport) => {
      if (failure) this.failure = failure;
      else this.open = this.nextStart !== Infinity;
    });
    this.ended = new Promise((resolve) => thread.once('exit', resolve)).then(() => this.noteEnd());
    return Promise.race([this.ended, new Promise((resolve) => thread.once('message', resolve))]);
  }

  private noteEnd(): void {
    if (this.open)
      this.log.error('The embedded database stopped, and will be started again', {}, this.failure);
    else this.nextStart = Math.max(this.nextStart, performance.now() + BETWEEN_STARTS);
    this.open = false;
    this.thread = undefined;
  }

  private newSocket(): PortSocket {
    const { port1, port2 } = new MessageChannel();
    if (this.open) {
      this.thread?.postMessage(port2, [port2]);
      return new PortSocket(port1);
    }
    if (!this.thread && performance.now() >= this.nextStart) void this.startThread();
    const refusal = new Error(`The embedded database has stopped: ${this.failure}`);
    return new PortSocket(port1, Object.assign(refusal, { code: 'ECONNREFUSED' }));
  }
}
