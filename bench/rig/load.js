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

/** Tables at which each request is sent when the last is answered. Their games last from one round to the next. */
export class Load {
  /** Of every turn that was answered, in warm-ups too. */
  latencies = [];
  gameIds = [];
  rounds = [];
  #inGame = new Set();

  constructor(tables, processes) {
    this.tables = tables;
    this.processes = processes;
  }

  /** `processes` names those whose processor time is wanted. */
  static async open(openTable, games, processes = {}) {
    const tables = [];
    while (tables.length < games) tables.push(await openTable());
    return new Load(tables, processes);
  }

  async playUntil(signal) {
    const play = async (table) => {
      while (!signal.aborted) {
        if (!this.#inGame.has(table)) this.gameIds.push(await table.begin());
        this.#inGame.add(table);
        const sent = performance.now();
        if (!(await table.turn())) this.#inGame.delete(table);
        this.latencies.push(performance.now() - sent);
      }
    };
    await Promise.all(this.tables.map(play));
  }

  /** Plays, and measures the seconds that follow the warm-up. With none of those, it only warms up. */
  async round(warmUp, seconds) {
    const stop = new AbortController();
    const played = this.playUntil(stop.signal);
    const markAfter = (wait) => Promise.race([played, setTimeout(wait * 1000)]).then(() => this.#mark());
    const start = await markAfter(warmUp);
    const end = await markAfter(seconds);
    stop.abort();
    await played;
    if (seconds > 0) this.rounds.push({ start, end });
  }

  /** The figures of some rounds together, or of all. */
  result(rounds = this.rounds) {
    const total = (read) => rounds.reduce((sum, { start, end }) => sum + read(end) - read(start), 0);
    const measured = rounds.flatMap(({ start, end }) => this.latencies.slice(start.turns, end.turns));
    return {
      rate: (1000 * measured.length) / total(({ time }) => time),
      median: quantile(measured, 0.5),
      p99: quantile(measured, 0.99),
      cpuMicros: Object.keys(rounds[0].start.cpu).map((name) => [
        name,
        (1000 * total(({ cpu }) => cpu[name])) / measured.length,
      ]),
      answered: this.latencies.length,
      gameIds: this.gameIds,
    };
  }

  close() {
    for (const table of this.tables) table.close();
  }

  #mark() {
    const { user, system } = process.cpuUsage();
    const cpu = Object.fromEntries(Object.entries(this.processes).map(([name, pid]) => [name, cpuMs(pid)]));
    cpu.load = (user + system) / 1000;
    return { time: performance.now(), turns: this.latencies.length, cpu };
  }
}

/** A load of one round. */
export async function measureLoad(openTable, { games, warmUp, seconds, processes }) {
  const load = await Load.open(openTable, games, processes);
  await load.round(warmUp, seconds).finally(() => load.close());
  return load.result();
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
