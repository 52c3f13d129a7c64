import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { mapOver, withConnection } from '../rig/connection.js';
import { databaseOn } from '../rig/database.js';
import { followGame } from '../rig/event-stream.js';
import { newGame, newPlayer, TWO_GUESTS } from '../rig/load.js';
import { startLadderpost, until } from '../rig/processes.js';
import { figure, verdict } from '../rig/report.js';
import { isRetryLater } from './players.js';
import { relayTo } from './relay.js';

async function setUp(postgres, name) {
  const database = await databaseOn(postgres, name);
  const relay = await relayTo(database.url);
  const server = await startLadderpost({ DATABASE_URL: relay.url });
  const host = await withConnection(server.port, newPlayer);
  const games = await mapOver(server.port, Array.from({ length: 20 }), (connection) =>
    newGame(connection, host),
  );
  const send = (method, path, options) =>
    withConnection(server.port, (connection) => connection.send(method, path, options));
  const roll = ({ id }) => send('POST', `/games/${id}/turns`, { token: host.token });
  return { database, relay, server, host, games, send, roll };
}

async function checkRefused(what, seconds, requests) {
  const start = performance.now();
  const answers = await Promise.all(requests);
  const took = (performance.now() - start) / 1000;
  const statuses = [...new Set(answers.map(({ status }) => status))].join(' and ');
  const claim = `${what} get 503 with Retry-After in ${seconds} s`;
  verdict(answers.every(isRetryLater) && took < seconds, claim, `${statuses} in ${figure(took)} s`);
}

async function checkOutage(what, [forGames, forOthers], { host, games, send, roll }, begin, end) {
  await begin();
  await Promise.all([
    checkRefused(`${what}: turns, games and readiness`, forGames, [
      ...games.map(roll),
      send('GET', `/games/${games[0].id}`),
      send('POST', '/games', { token: host.token, body: TWO_GUESTS }),
      send('GET', '/health/ready'),
    ]),
    checkRefused(`${what}: other requests`, forOthers, [
      send('POST', '/players', { body: { name: 'Ada' } }),
      send('GET', '/games'),
    ]),
  ]);
  const { status } = await send('GET', '/health/live');
  verdict(status === 200, `${what}: the instance is live`, status);

  await end();
  const recovery = await until('a turn is played', 15, async () => (await roll(games[0])).status === 201);
  const ready = await send('GET', '/health/ready');
  verdict(ready.status === 200, `${what}: it recovers by itself`, `in ${figure(recovery)} s`);
}

/** What an instance answers while its database is away, and when a commit's answer is lost. */
export async function outages({ postgres }) {
  const rig = await setUp(postgres, 'outages');
  const { database, relay, server, games, roll } = rig;

  relay.loseNextCommit();
  const answer = await roll(games[1]);
  await setTimeout(500);
  const stored = await database.number('SELECT count(*) FROM turns');
  verdict(
    isRetryLater(answer) && stored === 1,
    'a turn with no key whose commit goes unheard is played once',
    `${answer.status}, ${stored} stored`,
  );

  await checkOutage('stopped', [2, 2], rig, postgres.crash, postgres.start);
  await checkOutage('frozen', [5, 12], rig, relay.freeze, relay.thaw);
  await server.stop();
  relay.close();
}

/** SIGTERM comes while turns wait for the database and streams are open. */
export async function shutdown({ postgres }) {
  const { database, relay, server, games, roll } = await setUp(postgres, 'shutdown');
  const streams = await Promise.all(games.map(({ id }) => followGame(server.port, id)));
  const endings = Promise.allSettled(streams.map((stream) => finished(stream)));

  relay.freeze();
  const answers = Promise.allSettled(games.map(roll));
  await setTimeout(500);
  const exit = server.stop('SIGTERM');
  await setTimeout(500);
  relay.thaw();

  const played = (await answers).filter(({ value }) => value?.status === 201).length;
  const stored = await database.number('SELECT count(*) FROM turns');
  verdict(
    played === games.length && stored === played,
    'requests in flight finish',
    `${played} of ${games.length}`,
  );
  const ended = (await endings).filter(({ status }) => status === 'fulfilled').length;
  verdict(ended === streams.length, 'streams are ended, not cut', `${ended} of ${streams.length}`);
  verdict((await exit) === 0, 'the exit code is 0', await exit);
  relay.close();
}
