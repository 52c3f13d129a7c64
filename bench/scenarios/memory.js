import { databaseOn } from '../rig/database.js';
import { ladderpostTable, measureLoad, showLoad } from '../rig/load.js';
import { residentMb, startLadderpost } from '../rig/processes.js';
import { figure, line, median, verdict } from '../rig/report.js';

const PARTS = 10;

/** Ten minutes of 64 games. What it stores is the start of the large database of `growth`. */
export async function memory({ postgres, quick }) {
  const database = await databaseOn(postgres, 'large');
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const samples = [];
  const sampling = setInterval(() => samples.push(residentMb(server.pid)), 250);
  const processes = { server: server.pid, postgres: postgres.pid() };
  const load = { games: 64, warmUp: 0, seconds: quick ? 30 : 600, processes };
  const result = await measureLoad(() => ladderpostTable(server.port), load).finally(() =>
    clearInterval(sampling),
  );
  await server.stop();

  const length = Math.floor(samples.length / PARTS);
  const parts = Array.from({ length: PARTS }, (_, part) =>
    median(samples.slice(part * length, (part + 1) * length)),
  );
  const peak = Math.max(...samples);
  showLoad(`${load.seconds} s of 64 games`, result);
  line('resident MB, the median of each tenth', parts.map(figure).join(' '));
  verdict(peak < 300, 'under 300 MB', `${figure(peak)} MB at most`);
  verdict(
    parts.at(-1) <= 1.05 * parts[2],
    'flat: the last tenth within 5% of the third',
    `${figure(parts.at(-1) / parts[2])} times`,
  );

  const stored = await database.number('SELECT count(*) FROM turns');
  verdict(stored === result.answered, 'every counted turn is stored', `${stored} of ${result.answered}`);
  const bytes = await database.number(
    `SELECT sum(pg_total_relation_size(name)) FROM unnest('{games,seats,tokens,turns,moves}'::regclass[]) name`,
  );
  const games = result.gameIds.length;
  line(
    'stored for a game, with indexes',
    `${figure(bytes / games)} bytes (${games} games of ${figure(stored / games)} turns)`,
  );
}
