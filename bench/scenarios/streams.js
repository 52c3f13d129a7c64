import { setTimeout } from 'node:timers/promises';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { followGame } from '../rig/event-stream.js';
import { newGame, newPlayer, playTurn } from '../rig/load.js';
import { residentMb, startLadderpost, until } from '../rig/processes.js';
import { figure, line, quantile, verdict } from '../rig/report.js';

const STREAMS = 2000;
const TURNS_A_SECOND = 500;

/**
 * One stream for each of 2,000 games, whose turns are played on another instance. A delay is counted from
 * the turn's `playedAt`, which is a little before its commit.
 */
export async function streams({ postgres, quick }) {
  const env = { DATABASE_URL: (await databaseOn(postgres, 'streams')).url };
  const [writer, watcher] = await Promise.all([startLadderpost(env), startLadderpost(env)]);
  const host = await withConnection(writer.port, newPlayer);
  const games = await mapOver(writer.port, Array.from({ length: STREAMS }), (connection) =>
    newGame(connection, host),
  );

  const before = residentMb(watcher.pid);
  const delays = [];
  const open = await mapOver(watcher.port, games, (_, { id }) =>
    followGame(watcher.port, id, ({ playedAt }) => delays.push(Date.now() - Date.parse(playedAt))),
  );
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, residentMb(watcher.pid))), 250);

  // Five rounds are too few for any game to end.
  const turns = Array.from({ length: quick ? 1 : 5 }, () => games).flat();
  const start = performance.now();
  await mapOver(writer.port, turns, async (connection, game, index) => {
    await setTimeout(Math.max(0, start + (1000 * index) / TURNS_A_SECOND - performance.now()));
    await playTurn(connection, game);
  });
  const rate = (1000 * turns.length) / (performance.now() - start);
  await until('every event has come', 10, () => delays.length === turns.length).finally(() =>
    clearInterval(sampling),
  );
  for (const response of open) response.destroy();
  await Promise.all([writer.stop(), watcher.stop()]);

  const p99 = quantile(delays, 0.99);
  line(`${figure(STREAMS)} streams`, `${figure(delays.length)} events, ${figure(rate)} a second`);
  verdict(
    peak - before < 150,
    'under 150 MB more',
    `${figure(peak - before)} MB more than ${figure(before)}`,
  );
  verdict(p99 <= 250, '99% of events within 250 ms', `median ${quantile(delays, 0.5)} ms, p99 ${p99} ms`);
}
