import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { deadlineLateness } from '../rig/lateness.js';
import { newGame, newPlayer, playTurn, TWO_GUESTS } from '../rig/load.js';
import { cpuMs, scratchFolder, startLadderpost } from '../rig/processes.js';
import { figure, verdict } from '../rig/report.js';

/** V8 goes on compiling and collecting for a while after the start. */
const SETTLING_SECONDS = 20;
const DEADLINES = 5;

/** An instance on each database, with a game that waits for a player, and no request. */
export async function idle({ postgres, quick }) {
  const { url } = await databaseOn(postgres, 'idle');
  // A whole minute holds one round of the embedded database's upkeep, and one reading of PostgreSQL's clock.
  const seconds = quick ? 15 : 60;
  await Promise.all([
    measure('PostgreSQL', { DATABASE_URL: url }, seconds),
    measure('embedded', {}, seconds),
  ]);
}

async function measure(name, env, seconds) {
  const QUERY_TALLY = join(scratchFolder(), 'queries');
  const NODE_OPTIONS = `--import=${new URL('../rig/count-queries.js', import.meta.url)}`;
  const server = await startLadderpost({ ...env, NODE_OPTIONS, QUERY_TALLY });
  const host = await withConnection(server.port, newPlayer);
  await withConnection(server.port, async (connection) =>
    playTurn(connection, await newGame(connection, host, { ...TWO_GUESTS, deadline: { seconds: 86_400 } })),
  );
  await setTimeout(SETTLING_SECONDS * 1000);

  const used = () => ({ ms: cpuMs(server.pid), queries: statSync(QUERY_TALLY).size });
  const before = used();
  await setTimeout(seconds * 1000);
  const after = used();
  const percent = (after.ms - before.ms) / seconds / 10;
  const rate = (after.queries - before.queries) / seconds;

  let latest = 0;
  for (let round = 0; round < DEADLINES; round++)
    latest = Math.max(
      latest,
      await withConnection(server.port, (connection) => deadlineLateness(connection, host)),
    );
  await server.stop();

  verdict(percent < 2, `${name}: under 2% of a core`, `${figure(percent)}%`);
  verdict(rate > 0 && rate < 3, `${name}: under 3 queries a second`, figure(rate));
  verdict(latest < 2, `${name}: deadlines fall within 2 s`, `${figure(latest)} s at most`);
}
