import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { auditAll, ladderpostTable, Load, measureLoad, showLoad } from '../rig/load.js';
import { residentMb, scratchFolder, startLadderpost } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

const PARTS = 6;

/** The default database, for long enough to include some rounds of its upkeep, and to show a leak. */
export async function embedded({ quick }) {
  const DATA_DIR = scratchFolder();
  const server = await startLadderpost({ DATA_DIR });
  const openTable = () => ladderpostTable(server.port);
  const processes = { server: server.pid };

  const load = await Load.open(openTable, 64, processes);
  await load.round(5, 0);
  const memory = [];
  while (memory.length < PARTS) {
    await load.round(0, quick ? 1 : 30);
    memory.push(residentMb(server.pid));
  }
  load.close();
  showLoad('embedded, 64 at once', load.result());
  showLoad(
    'embedded, 1 at once',
    await measureLoad(openTable, { games: 1, warmUp: 0.5, seconds: 3, processes }),
  );

  const log = join(DATA_DIR, 'postgres', 'pg_wal');
  const logBytes = readdirSync(log).reduce((sum, name) => sum + statSync(join(log, name)).size, 0);
  line('write-ahead log', `${figure(logBytes / 2 ** 20)} MB`);
  line('resident MB after each sixth', memory.map(figure).join(' '));
  verdict(
    memory.at(-1) <= 1.05 * memory[2],
    'flat: the end within 5% of the middle',
    `${figure(memory.at(-1) / memory[2])} times`,
  );
  const audits = await auditAll(server.port, load.gameIds.slice(-100));
  const valid = audits.filter((audit) => audit.valid).length;
  verdict(valid === audits.length, 'a sample of games passes audit', `${valid} of ${audits.length}`);
  await server.stop();
}
