import { EDGES, HEAVY, senderFor } from '../../test/limits/edges.js';
import { databaseOn } from '../rig/database.js';
import { slowestProbeDuring, timed } from '../rig/probes.js';
import { startLadderpost } from '../rig/processes.js';
import { figure, verdict } from '../rig/report.js';

/** Every limit at and past its edge, and the costliest requests, under a 512 MB heap. */
export async function limits({ postgres }) {
  const DATABASE_URL = (await databaseOn(postgres, 'limits')).url;
  const server = await startLadderpost({ DATABASE_URL, NODE_OPTIONS: '--max-old-space-size=512' });
  const send = await senderFor(`http://127.0.0.1:${server.port}`);

  const measure = async (name, requests) => {
    let slowest = 0;
    let failed = false;
    const held = await slowestProbeDuring(server.port, async () => {
      for (const request of requests) {
        const ms = await timed(async () => (await send(request)).startsWith('5') && (failed = true));
        slowest = Math.max(slowest, ms);
      }
    });
    verdict(
      !failed && slowest < 5000 && held < 1000,
      name,
      `${figure(slowest)} ms, slowest probe ${figure(held)} ms`,
    );
  };

  await measure(
    `the slowest of ${EDGES.length} limits`,
    EDGES.flatMap(([, edge, step, request]) => [request(edge), request(edge + step)]),
  );
  for (const [name, request] of HEAVY) await measure(name, [request]);
  await server.stop();
}
