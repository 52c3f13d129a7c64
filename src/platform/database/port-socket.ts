import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

/** As much of a socket as `pg` uses. PGlite takes any password, so it is never put on a real one. */
export class PortSocket extends Duplex {
  /** @param refusal is why there is nobody at the other end. */
  constructor(
    private readonly port: MessagePort,
    private readonly refusal?: Error,
  ) {
    super();
    port.on('message', (bytes: Uint8Array) => this.push(bytes));
    port.on('close', () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => (this.refusal ? this.destroy(this.refusal) : this.emit('connect')));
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
