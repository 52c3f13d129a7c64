import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { openPglite } from './embedded-folder.js';

/* The embedded database's own thread: its queries block, and must not hold up requests. */

const pglite = await openPglite(workerData as string);
let connection: MessagePort | undefined;

function serve(port: MessagePort): void {
  connection = port;
  port.on('message', (bytes: Uint8Array) => port.postMessage(pglite.execProtocolRawSync(bytes)));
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
parentPort?.postMessage('ready');
