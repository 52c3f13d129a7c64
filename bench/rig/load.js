import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Connection, mapOver } from './connection.js';
import { cpuMs } from './processes.js';
import { figure, line, quantile } from './report.js';

export const TWO_GUESTS = { boardId: 'milton-bradley', seats: [{ name: 'Ada' }, { name: 'Ben' }] };

export const newPlayer = (connection) => connection.json('POST', '/players', { body: { name: 'Host' } });

export function newGame(connection, host, body = TWO_GUESTS) {
  return connection.json('POST', '/games', { token: host.token, key: randomUUID(), body });
}

/** Plays the turn in hand with its seat's token and a fresh key, and moves `game` on. */
export async function playTurn(connection, game) {
  const turn = await connection.json('POST', `/games/${game.id}/turns`, {
    token: game.seats[game.currentSeat].token,
    key: randomUUID(),
    body: { expectedTurn: game.nextTurn },
  });
  Object.assign(game, turn.state);
  return turn;
}

/** A table plays one game after another. The peer's has the same three methods. */
export async function ladderpostTable(port) {
  const connection = new Connection(port);
  const host = await newPlayer(connection);
  let game;
  return {
    begin: async () => (game = await newGame(connection, host)).id,
    /** Gives whether the game goes on. */
    turn: async () => (await playTurn(connection, game)).state.status === 'active',
    close: () => connection.close(),
  };
}

/** Plays at every table until `signal`, each sending its next request when the last is answered. */
export async function keepPlaying(tables, signal, latencies = [], gameIds = []) {
  const play = async (table) => {
    while (!signal.aborted) {
      gameIds.push(await table.begin());
      for (let goesOn = true; goesOn && !signal.aborted;) {
        const sent = performance.now();
        goesOn = await table.turn();
        latencies.push(performance.now() - sent);
      }
    }
  };
  await Promise.all(tables.map(play)).finally(() => tables.forEach((table) => table.close()));
  return latencies;
}

/** Measures what follows the warm-up. `processes` names those whose processor time is wanted. */
export async function measureLoad(openTable, { games, warmUp, seconds, processes = {} }) {
  const tables = [];
  while (tables.length < games) tables.push(await openTable());
  const [latencies, gameIds, stop] = [[], [], new AbortController()];
  const played = keepPlaying(tables, stop.signal, latencies, gameIds);

  const markAfter = async (wait) => {
    await Promise.race([played, setTimeout(wait * 1000)]);
    const { user, system } = process.cpuUsage();
    const cpu = [
      ...Object.entries(processes).map(([name, pid]) => [name, cpuMs(pid)]),
      ['load', (user + system) / 1000],
    ];
    return { time: performance.now(), turns: latencies.length, cpu };
  };
  const start = await markAfter(warmUp);
  const end = await markAfter(seconds);
  stop.abort();
  await played;

  const measured = latencies.slice(start.turns, end.turns);
  return {
    rate: (1000 * measured.length) / (end.time - start.time),
    median: quantile(measured, 0.5),
    p99: quantile(measured, 0.99),
    cpuMicros: end.cpu.map(([name, ms], index) => [
      name,
      (1000 * (ms - start.cpu[index][1])) / measured.length,
    ]),
    answered: latencies.length,
    gameIds,
  };
}

export function showLoad(label, { rate, median, p99, cpuMicros }) {
  const cpu = cpuMicros.map(([name, micros]) => `${name} ${figure(micros)}`).join(', ');
  line(
    label,
    `${figure(rate)} turns/s, median ${figure(median)} ms, p99 ${figure(p99)} ms; µs a turn: ${cpu}`,
  );
}

/** The audits of these games. */
export function auditAll(port, gameIds) {
  return mapOver(port, gameIds, (connection, id) => connection.json('GET', `/games/${id}/audit`), 8);
}
