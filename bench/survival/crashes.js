import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { openPglite } from '../../dist/platform/database/embedded-folder.js';
import { mapOver } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { newPlayer } from '../rig/load.js';
import { scratchFolder, startLadderpost, until } from '../rig/processes.js';
import { figure, line, verdict } from '../rig/report.js';
import { checkNothingLost, Players, readStored, turnName } from './players.js';
import { relayTo } from './relay.js';

const CLIENTS = 32;
const CLIENTS_WITH_WEBHOOKS = 4;
/** Starting again takes most of the time. With two kills in a round, the two starts overlap. */
const FORMS = {
  short: { rounds: 2, killsInRound: 2, roundsBetweenStops: 2 },
  usual: { rounds: 21, killsInRound: 1, roundsBetweenStops: 7 },
  long: { rounds: 100, killsInRound: 2, roundsBetweenStops: 10 },
};

const newHosts = (port) => mapOver(port, Array.from({ length: CLIENTS }), newPlayer);

async function startReceiver() {
  const received = new Set();
  const server = createServer((request, response) => {
    const note = ({ type, data }) => {
      received.add(type === 'turn.played' ? turnName(data.turn) : `${data.gameId}/finished`);
      response.writeHead(204).end();
    };
    // A sender that is killed leaves half a body.
    json(request).then(note, () => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, received, close: () => server.close() };
}

async function checkWebhooks(players, { received }) {
  const owed = [...players.games]
    .filter(([, { host }]) => host.listens)
    .flatMap(([id, { turns, finished }]) => (finished ? [...turns, `${id}/finished`] : turns));
  const arrived = () => owed.filter((name) => received.has(name)).length;
  // What a killed instance had claimed is sent when its lease ends.
  await until('all have arrived', 90, () => arrived() === owed.length, 250).catch(() => {});
  const exact = owed.length > 0 && arrived() === owed.length && received.size === owed.length;
  verdict(
    exact,
    'every webhook has arrived, and no other',
    `${arrived()} of ${owed.length}, ${received.size} in all`,
  );
}

/** Two instances under load, while they, their connections and PostgreSQL fail in turn. */
export async function crashes({ postgres, short, long }) {
  const { rounds, killsInRound, roundsBetweenStops } = FORMS[short ? 'short' : long ? 'long' : 'usual'];
  const database = await databaseOn(postgres, 'crashes');
  const [relay, receiver] = await Promise.all([relayTo(database.url), startReceiver()]);
  const start = (PORT) => startLadderpost({ DATABASE_URL: relay.url, WEBHOOK_ALLOW_PRIVATE: true, PORT });
  const instances = await Promise.all([start(), start()]);
  const ports = instances.map(({ port }) => port);

  const hosts = await newHosts(ports[0]);
  await mapOver(ports[0], hosts.slice(0, CLIENTS_WITH_WEBHOOKS), (connection, host) => {
    Object.assign(host, { listens: true, pauseMs: 25 });
    const body = { url: receiver.url, events: ['turn.played', 'game.finished'] };
    return connection.json('POST', '/webhooks', { token: host.token, body });
  });
  const players = new Players(ports, hosts);

  let kills = 0;
  let diedUnasked = 0;
  for (let round = 1; round <= rounds; round++) {
    relay.loseNextCommit();
    await players.underWay();
    relay.cut();
    const starts = [];
    while (starts.length < killsInRound) {
      await players.underWay();
      const side = kills++ % 2;
      if (!instances[side].isRunning()) diedUnasked++;
      await instances[side].stop('SIGKILL');
      starts.push(start(ports[side]).then((instance) => (instances[side] = instance)));
    }
    await Promise.all(starts);
    if (round % roundsBetweenStops !== roundsBetweenStops - 1) continue;
    await players.underWay();
    await postgres.crash();
    await setTimeout(1000);
    await postgres.start();
  }
  await players.underWay();

  line(
    'faults',
    `${kills} of kill -9; ${rounds} each of lost commit and cut connections; ${rounds / roundsBetweenStops} of PostgreSQL stopped`,
  );
  diedUnasked += instances.filter((instance) => !instance.isRunning()).length;
  verdict(diedUnasked === 0, 'no instance ends by itself', `${diedUnasked} did`);
  await checkNothingLost(players, ports[0], () => readStored(database.sql));
  await checkWebhooks(players, receiver);
  await Promise.all(instances.map((instance) => instance.stop()));
  relay.close();
  receiver.close();
}

/** One instance on the embedded database, killed under load. */
export async function embeddedCrashes({ short }) {
  const kills = short ? 3 : 20;
  const DATA_DIR = scratchFolder();
  let server = await startLadderpost({ DATA_DIR });
  const players = new Players([server.port], await newHosts(server.port));

  let slowestStart = 0;
  for (let kill = 1; kill <= kills; kill++) {
    await players.underWay();
    await server.stop('SIGKILL');
    const killed = performance.now();
    server = await startLadderpost({ DATA_DIR, PORT: server.port });
    slowestStart = Math.max(slowestStart, performance.now() - killed);
  }

  line('faults', `${kills} of kill -9; ready again in ${figure(slowestStart / 1000)} s at most`);
  await checkNothingLost(players, server.port, async () => {
    await server.stop();
    const pglite = await openPglite(DATA_DIR);
    return readStored(async (text) => (await pglite.query(text)).rows).finally(() => pglite.close());
  });
}
