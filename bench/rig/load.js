import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Connection, mapOver } from './connection.js';
import { cpuMs } from './processes.js';
import { quantile } from './report.js';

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

/**
 * Keeps `games` tables playing, each sending its next request when the last is answered, and measures
 * what follows the warm-up. `processes` names those whose processor time is wanted.
 */
export async function measureLoad(openTable, { games, warmUp, seconds, processes = {} }) {
  const tables = await Promise.all(Array.from({ length: games }, openTable));
  const gameIds = [];
  let latencies = [];
  let answered = 0;
  let playing = true;

  const play = async (table) => {
    while (playing) {
      gameIds.push(await table.begin());
      for (let goesOn = true; goesOn && playing; answered++) {
        const sent = performance.now();
        goesOn = await table.turn();
        latencies.push(performance.now() - sent);
      }
    }
  };
  const played = Promise.all(tables.map(play));
  const wait = (length) => Promise.race([played, setTimeout(length * 1000, undefined, { ref: false })]);
  const used = () => {
    const { user, system } = process.cpuUsage();
    const others = Object.entries(processes).map(([name, pid]) => [name, cpuMs(pid)]);
    return { ...Object.fromEntries(others), load: (user + system) / 1000 };
  };

  try {
    await wait(warmUp);
    const [before, start] = [used(), performance.now()];
    latencies = [];
    await wait(seconds);
    const [turns, elapsed, after] = [latencies.length, performance.now() - start, used()];
    playing = false;
    await played;
    return {
      rate: (1000 * turns) / elapsed,
      median: quantile(latencies, 0.5),
      p99: quantile(latencies, 0.99),
      cpuMicros: Object.keys(after).map((name) => [name, (1000 * (after[name] - before[name])) / turns]),
      answered,
      gameIds,
    };
  } finally {
    playing = false;
    for (const table of tables) table.close();
  }
}

/** The audits of these games. */
export function auditAll(port, gameIds) {
  return mapOver(port, gameIds, (connection, id) => connection.json('GET', `/games/${id}/audit`), 8);
}
