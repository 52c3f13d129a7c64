import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { auditAll, ladderpostTable, measureLoad, showLoad } from '../rig/load.js';
import { residentMb, scratchFolder, startLadderpost } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

/** The default database, for long enough to include a round of its upkeep. */
export async function embedded({ quick }) {
  const DATA_DIR = scratchFolder();
  const server = await startLadderpost({ DATA_DIR });
  const run = async (games, warmUp, seconds) => {
    const load = { games, warmUp, seconds, processes: { server: server.pid } };
    const result = await measureLoad(() => ladderpostTable(server.port), load);
    showLoad(`embedded, ${games} at once`, result);
    return result;
  };
  const { gameIds } = await run(64, 5, quick ? 5 : 58);
  await run(1, 0.5, 3);

  const log = join(DATA_DIR, 'postgres', 'pg_wal');
  const logBytes = readdirSync(log).reduce((sum, name) => sum + statSync(join(log, name)).size, 0);
  line(
    'afterwards',
    `${figure(residentMb(server.pid))} MB resident, ${figure(logBytes / 2 ** 20)} MB of write-ahead log`,
  );
  const audits = await auditAll(server.port, gameIds.slice(-100));
  const valid = audits.filter((audit) => audit.valid).length;
  verdict(valid === audits.length, 'a sample of games passes audit', `${valid} of ${audits.length}`);
  await server.stop();
}
