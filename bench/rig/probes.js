import { setTimeout } from 'node:timers/promises';
import { withConnection } from './connection.js';

/** Gives the milliseconds that `work` took. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Probes the server while `work` runs, and gives the slowest answer: no hold of its event loop was longer. */
export async function slowestProbeDuring(port, work) {
  let working = true;
  const probing = withConnection(port, async (connection) => {
    let slowest = 0;
    for (; working; await setTimeout(20))
      slowest = Math.max(slowest, await timed(() => connection.json('GET', '/health/live')));
    return slowest;
  });
  await work().finally(() => (working = false));
  return probing;
}
