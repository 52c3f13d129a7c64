import { databaseOn } from '../rig/database.js';
import { auditAll, ladderpostTable, Load, showLoad } from '../rig/load.js';
import { startLadderpost, startProgram, until } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

const AUDITED_GAMES = 200;
/** Each round begins with this much that is not measured, in which the last contender's writes come to an end. */
const LEAD_IN = 0.5;

async function startOurs(postgres) {
  const database = await databaseOn(postgres, 'turns');
  const server = await startLadderpost({ DATABASE_URL: database.url });
  return { name: 'Ladderpost', database, server, openTable: () => ladderpostTable(server.port) };
}

async function startPeer(name, database) {
  const { peerTable } = await import('../peer/table.js');
  const server = await startProgram('bench/peer/server.js', { DATABASE_URL: database?.url }, '/games');
  return { name, database, server, openTable: () => peerTable(server.port) };
}

/** The contenders play by turns, so that a change in the machine's speed falls on them all. Gives their loads. */
async function contest(contenders, postgres, { games, warmUp, rounds, seconds }) {
  const loads = [];
  for (const { server, openTable } of contenders) {
    const load = await Load.open(openTable, games, { server: server.pid, postgres: postgres.pid() });
    await load.round(warmUp, 0);
    loads.push(load);
  }
  for (let round = 0; round < rounds; round++) for (const load of loads) await load.round(LEAD_IN, seconds);
  for (const [index, load] of loads.entries()) {
    load.close();
    showLoad(`${contenders[index].name}, ${games} at once`, load.result());
  }
  return loads;
}

const answeredIn = (loads) => loads.reduce((sum, { latencies }) => sum + latencies.length, 0);

async function checkOurs({ database, server }, loads) {
  const stored = await database.number('SELECT count(*) FROM turns');
  verdict(stored === answeredIn(loads), 'every counted turn is stored', `${stored} of ${answeredIn(loads)}`);
  const gameIds = loads.flatMap((load) => load.gameIds);
  const step = Math.ceil(gameIds.length / AUDITED_GAMES);
  const audits = await auditAll(
    server.port,
    gameIds.filter((_, index) => index % step === 0),
  );
  const valid = audits.filter((audit) => audit.valid).length;
  verdict(valid === audits.length, 'a sample of games passes audit', `${valid} of ${audits.length}`);
}

/** It answers before it writes, so its last moves may still be on their way. */
function checkPeer({ database }, loads) {
  const stored = () => database.number(`SELECT sum((state->>'_stateID')::int) FROM "Games"`);
  return until('the peer has stored every move', 10, async () => (await stored()) === answeredIn(loads));
}

/** Whole games, against boardgame.io. The 64 games go first, which leaves the servers warm for the one. */
export async function turns({ postgres, quick }) {
  const contenders = [
    await startOurs(postgres),
    await startPeer('boardgame.io on PostgreSQL', await databaseOn(postgres, 'peer')),
    await startPeer('boardgame.io in memory'),
  ];
  const crowd = { games: 64, warmUp: quick ? 3 : 15, rounds: quick ? 1 : 20, seconds: 3 };
  const many = await contest(contenders, postgres, crowd);
  const one = await contest(contenders, postgres, { games: 1, warmUp: 0, rounds: quick ? 1 : 4, seconds: 1 });
  await checkOurs(contenders[0], [many[0], one[0]]);
  await checkPeer(contenders[1], [many[1], one[1]]);
  for (const { server } of contenders) await server.stop();

  const times = (a, b) => `${figure(a / b)} times`;
  const [ours, peer, inMemory] = many.map((load) => load.result());
  const [oursAlone, peerAlone] = one.map((load) => load.result().median);
  const [ourRates, peerRates] = many.map((load) => load.rounds.map((round) => load.result([round]).rate));
  verdict(ours.rate >= 10 * peer.rate, "at least 10 times the peer's rate", times(ours.rate, peer.rate));
  line('round by round', ourRates.map((rate, round) => figure(rate / peerRates[round])).join(' '));
  verdict(ours.p99 <= peer.p99 / 3, "p99 at most a third of the peer's", times(ours.p99, peer.p99));
  verdict(oursAlone <= peerAlone, "one game's median no worse", times(oursAlone, peerAlone));
  line("against the peer's rate in memory", times(ours.rate, inMemory.rate));
}
