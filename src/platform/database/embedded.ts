import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { describeError } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { packageFile } from '../package-files.js';
import { lockFolder } from './folder-lock.js';

export interface EmbeddedDatabase {
  /** How `pg` reaches it, so that one code path serves this and a PostgreSQL server. */
  readonly poolConfig: PoolConfig;
  stop(): Promise<void>;
}

export async function startEmbedded(dataDir: string): Promise<EmbeddedDatabase> {
  const unlock = await lockFolder(dataDir);
  const thread = new Worker(packageFile('dist/platform/database/embedded-thread.js'), {
    workerData: dataDir,
  });
  try {
    await once(thread, 'message');
  } catch (error) {
    unlock();
    throw new OperatorError(`The embedded database in ${dataDir} cannot be opened: ${describeError(error)}`);
  }

  const stream = (): Duplex => {
    const { port1, port2 } = new MessageChannel();
    thread.postMessage(port2, [port2]);
    return new PortSocket(port1);
  };

  return {
    // PGlite is a single session: two connections would corrupt each other's statements.
    poolConfig: { stream, max: 1, idleTimeoutMillis: 0, user: 'postgres', database: 'postgres', ssl: false },
    async stop() {
      thread.postMessage('close');
      await once(thread, 'exit');
      unlock();
    },
  };
}

/** As much of a socket as `pg` uses. PGlite takes any password, so it is never put on a real one. */
class PortSocket extends Duplex {
  constructor(private readonly port: MessagePort) {
    super();
    port.on('message', (bytes: Uint8Array) => this.push(bytes));
    port.on('close', () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of one statement, and PGlite must be given them in one piece. */
  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    this.port.postMessage(new Uint8Array(Buffer.concat(chunks.map(({ chunk }) => chunk))));
    done();
  }

  override _final(done: () => void): void {
    this.port.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }
}
