import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Connection } from '../rig/connection.js';
import { auditAll, TWO_GUESTS } from '../rig/load.js';
import { until } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';

const PATIENCE_MS = 120_000;
const HANG_UP_EVERY = 200;

export const turnName = ({ gameId, number, hash }) => `${gameId}/${number}/${hash}`;

/**
 * Clients that retry by key on any instance, and note all that was acknowledged. They play with the host's
 * token and no `expectedTurn`, so nothing but the key keeps a retry from playing another turn.
 */
export class Players {
  /** By id: `{host, turns, finished}`. */
  games = new Map();
  counts = { requests: 0, acknowledged: 0, lost: 0, unavailable: 0, replayed: 0 };
  #stopping = false;
  #playing;

  /** A host's `pauseMs` is the time that it takes over each turn. */
  constructor(ports, hosts) {
    this.#playing = Promise.allSettled(hosts.map((host) => this.#play(ports, host)));
  }

  /** Waits for a few hundred more answers, so that the next fault strikes under load and at a random moment. */
  async underWay() {
    const goal = this.counts.acknowledged + 200 + 400 * Math.random();
    await until('turns are being played', PATIENCE_MS / 1000, () => this.counts.acknowledged >= goal, 10);
  }

  /** Lets each client finish the request in hand, and gives the errors of those that could not go on. */
  async stop() {
    this.#stopping = true;
    return (await this.#playing).flatMap(({ reason }) => reason ?? []);
  }

  async #play(ports, host) {
    const connections = ports.map((port) => new Connection(port));
    const post = (path, body) =>
      this.#insist(connections, path, { token: host.token, key: randomUUID(), body });
    try {
      while (!this.#stopping) {
        const { id } = await post('/games', TWO_GUESTS);
        const game = { host, turns: [], finished: false };
        this.games.set(id, game);
        while (!this.#stopping && !game.finished) {
          await setTimeout(host.pauseMs ?? 0);
          const turn = await post(`/games/${id}/turns`, {});
          game.turns.push(turnName(turn));
          game.finished = turn.state.status === 'finished';
        }
      }
    } finally {
      for (const connection of connections) connection.close();
    }
  }

  async #insist(connections, path, request) {
    for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; await setTimeout(50)) {
      const connection = connections[Math.floor(Math.random() * connections.length)];
      const sent = connection.send('POST', path, request);
      if (++this.counts.requests % HANG_UP_EVERY === 0) connection.close();
      const { status, head, text } = await sent.catch(() => ({}));
      if (status === 201) {
        this.counts.acknowledged++;
        if (/idempotent-replayed: true/i.test(head)) this.counts.replayed++;
        return JSON.parse(text);
      }
      if (status !== undefined && !isRetryLater({ status, head }))
        throw new Error(`${path} answered ${status}: ${text}`);
      this.counts[status ? 'unavailable' : 'lost']++;
    }
    throw new Error(`${path} was never acknowledged.`);
  }
}

export const isRetryLater = ({ status, head }) => status === 503 && /\nretry-after: \d+/i.test(head);

/** Stops the players, and holds what they were told against what the server at `port` has stored. */
export async function checkNothingLost(players, port, stored) {
  const errors = await players.stop();
  const { requests, lost, unavailable, replayed } = players.counts;
  line(
    `${figure(requests)} requests`,
    `${figure(lost)} got no answer, ${figure(unavailable)} a 503, ${figure(replayed)} a replay`,
  );
  verdict(
    errors.length === 0,
    'every answer is a 201, or a 503 with Retry-After',
    errors[0]?.message ?? 'yes',
  );

  const audits = await auditAll(port, [...players.games.keys()]);
  const valid = audits.filter((audit) => audit.valid).length;
  verdict(valid > 0 && valid === audits.length, 'every game passes audit', `${valid} of ${audits.length}`);

  const { games, turns } = await stored();
  const acknowledged = [...players.games.values()].flatMap((game) => game.turns);
  const unclaimed = new Set(turns.map(turnName));
  const once = acknowledged.filter((name) => unclaimed.delete(name)).length;
  verdict(
    once > 0 && once === acknowledged.length,
    'every acknowledged turn is stored once',
    `${once} of ${acknowledged.length}`,
  );
  const strayGames = games - players.games.size;
  verdict(
    unclaimed.size === 0 && strayGames === 0,
    'nothing unasked is stored',
    `${unclaimed.size} turns, ${strayGames} games`,
  );
}

/** All games and turns, read with plain SQL. */
export async function readStored(sql) {
  const [{ games }] = await sql('SELECT count(*)::int AS games FROM games');
  const turns = await sql(
    `SELECT game_id AS "gameId", turn_number AS number, encode(hash, 'hex') AS hash FROM turns`,
  );
  return { games, turns };
}
