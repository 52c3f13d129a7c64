import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between instances and a database of this run, and can fail as a network does. */
export async function relayTo(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = { host: '127.0.0.1', port: Number(url.port), noDelay: true };
  const sockets = new Set();
  let frozen = false;
  let doomedStatement;

  const server = createServer({ noDelay: true }, (instance) => {
    const database = connect(target);
    let doomed = false;
    instance.on('data', (bytes) => {
      if (doomedStatement && bytes.includes(doomedStatement)) [doomed, doomedStatement] = [true, undefined];
      database.write(bytes);
    });
    database.on('data', (bytes) => (doomed ? database.destroy() : instance.write(bytes)));
    for (const socket of [instance, database]) {
      sockets.add(socket);
      if (frozen) socket.pause();
      socket.on('error', () => {});
      socket.on('close', () => {
        sockets.delete(socket);
        instance.destroy();
        database.destroy();
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  url.port = server.address().port;

  const cut = () => sockets.forEach((socket) => socket.resetAndDestroy());
  return {
    url: url.href,
    cut,
    /** The next write of turns is committed, but its connection is cut in place of the answer. */
    loseNextCommit: () => (doomedStatement = 'update_games'),
    /** Connections stay open and new ones are accepted, but nothing passes. */
    freeze() {
      frozen = true;
      sockets.forEach((socket) => socket.pause());
    },
    thaw() {
      frozen = false;
      sockets.forEach((socket) => socket.resume());
    },
    close() {
      server.close();
      cut();
    },
  };
}
