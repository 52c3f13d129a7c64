import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { ladderpostTable, Load, newGame, newPlayer, TWO_GUESTS } from '../rig/load.js';
import { startLadderpost, until } from '../rig/processes.js';
import { figure, line, quantile, verdict } from '../rig/report.js';

/** Many games fall due at one moment, while eight others are played as fast as they can be. */
export async function deadlines({ postgres, quick }) {
  const due = quick ? 2000 : 10_000;
  const database = await databaseOn(postgres, 'deadlines');
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const host = await withConnection(server.port, newPlayer);
  await mapOver(server.port, Array.from({ length: due }), (connection) =>
    newGame(connection, host, { ...TWO_GUESTS, deadline: { seconds: 86_400 } }),
  );

  const load = await Load.open(() => ladderpostTable(server.port), 8);
  await database.sql('UPDATE games SET due_at = now(), wake_at = now()');
  const played = () => database.number(`SELECT count(*) FROM turns WHERE played_by = 'deadline'`);
  const stop = new AbortController();
  const [seconds] = await Promise.all([
    until('all are played', 120, async () => (await played()) >= due, 200).finally(() => stop.abort()),
    load.playUntil(stop.signal),
  ]).finally(() => load.close());

  const { latencies } = load;
  line(
    'requests served meanwhile',
    `${figure(latencies.length)} turns, none refused, p99 ${figure(quantile(latencies, 0.99))} ms`,
  );
  verdict(
    seconds <= 30 && (await played()) === due,
    `${figure(due)} played once each in 30 s`,
    `${figure(seconds)} s`,
  );
  await server.stop();
}
