import { databaseOn } from '../rig/database.js';
import { auditAll, ladderpostTable, measureLoad, showLoad } from '../rig/load.js';
import { startLadderpost, startProgram, until } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

const AUDITED_GAMES = 200;

/** The 64 games go first, which leaves the server warm for the one. */
async function measure(name, server, openTable, { postgres, quick }) {
  const processes = { server: server.pid, postgres: postgres.pid() };
  const run = async (games, warmUp, seconds) => {
    const result = await measureLoad(() => openTable(server.port), { games, warmUp, seconds, processes });
    showLoad(`${name}, ${games} at once`, result);
    return result;
  };
  const many = await run(64, quick ? 3 : 10, quick ? 3 : 15);
  const one = await run(1, 0.5, quick ? 1 : 4);
  return { many, one, answered: many.answered + one.answered };
}

async function measureOurs(context) {
  const database = await databaseOn(context.postgres, 'turns');
  const server = await startLadderpost({ DATABASE_URL: database.url });
  const result = await measure('Ladderpost', server, ladderpostTable, context);

  const stored = await database.number('SELECT count(*) FROM turns');
  verdict(stored === result.answered, 'every counted turn is stored', `${stored} of ${result.answered}`);
  const { gameIds } = result.many;
  const step = Math.ceil(gameIds.length / AUDITED_GAMES);
  const audits = await auditAll(
    server.port,
    gameIds.filter((_, index) => index % step === 0),
  );
  const valid = audits.filter((audit) => audit.valid).length;
  verdict(valid === audits.length, 'a sample of games passes audit', `${valid} of ${audits.length}`);
  await server.stop();
  return result;
}

async function measurePeer(name, database, context) {
  const { peerTable } = await import('../peer/table.js');
  const server = await startProgram('bench/peer/server.js', { DATABASE_URL: database?.url }, '/games');
  const result = await measure(name, server, peerTable, context);
  // It answers before it writes, so its last moves may still be on their way.
  const stored = () => database.number(`SELECT sum((state->>'_stateID')::int) FROM "Games"`);
  if (database)
    await until('the peer has stored every move', 10, async () => (await stored()) === result.answered);
  await server.stop();
  return result;
}

/** Whole games, against boardgame.io. */
export async function turns(context) {
  const ours = await measureOurs(context);
  const peer = await measurePeer(
    'boardgame.io on PostgreSQL',
    await databaseOn(context.postgres, 'peer'),
    context,
  );
  const inMemory = await measurePeer('boardgame.io in memory', undefined, context);

  const times = (a, b) => `${figure(a / b)} times`;
  const { many, one } = ours;
  verdict(
    many.rate >= 10 * peer.many.rate,
    "at least 10 times the peer's rate",
    times(many.rate, peer.many.rate),
  );
  verdict(many.p99 <= peer.many.p99 / 3, "p99 at most a third of the peer's", times(many.p99, peer.many.p99));
  verdict(one.median <= peer.one.median, "one game's median no worse", times(one.median, peer.one.median));
  line("against the peer's rate in memory", times(many.rate, inMemory.many.rate));
}
