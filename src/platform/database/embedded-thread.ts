import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openPglite } from './embedded-folder.js';

/* The embedded database's own thread: its queries block, and must not hold up requests. */

/** Sent with no failure once the database is open. */
export interface ThreadReport {
  readonly failure?: string;
}

/** PGlite would go on after a panic, with its memory in ruins. A new thread recovers from the log instead. */
function die(reason: string): never {
  parentPort?.postMessage({ failure: reason } satisfies ThreadReport);
  process.exit(1);
}

const pglite = await openPglite(workerData as string, die);
let connection: MessagePort | undefined;

/** PGlite's other raw calls also parse each row that they give, and keep it for ever. */
async function answer(request: Uint8Array): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  await pglite.execProtocolRawStream(request, {
    syncToFs: false,
    // A chunk is a view of memory that PostgreSQL is about to use again.
    onRawData: (chunk) => chunks.push(chunk.slice()),
  });
  return chunks.length === 1 ? chunks[0] : new Uint8Array(Buffer.concat(chunks));
}

function serve(port: MessagePort): void {
  connection = port;
  port.on('message', (request: Uint8Array) => void answer(request).then((bytes) => port.postMessage(bytes)));
}

parentPort?.on('message', (request: MessagePort | 'close') => {
  // There is one session. A new connection takes it over, and must not inherit a transaction or named statements.
  connection?.close();
  void pglite.exec('ROLLBACK; DEALLOCATE ALL').then(async () => {
    if (request !== 'close') return serve(request);
    await pglite.close();
    parentPort?.close();
  });
});
parentPort?.postMessage({} satisfies ThreadReport);
