import { once } from 'node:events';
import { createServer } from 'node:http';
import { eventually } from '../support/eventually.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { Outbox } from '../../src/platform/outbox/outbox.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
afterEach(() => service.sql('DELETE FROM webhooks').then(() => service.sql('DELETE FROM outbox')));

/** A host whose receiver answers with `host.status(event)`. `accepted` has the numbers of the turns that it took. */
async function listener(status, url = undefined) {
  const receiver = await newReceiver((event) => {
    const answer = host.status(event);
    if (answer === 204 && event.data.turn) host.accepted.push(event.data.turn.number);
    return answer;
  });
  const player = await service.newPlayer();
  const { body } = await player
    .post('/webhooks', { url: url ?? receiver.url, events: ['turn.played'] })
    .expect(201);
  const host = {
    ...player,
    receiver,
    status,
    accepted: [],
    path: `/webhooks/${body.id}`,
    game: await player.newGame({ script: [1] }),
  };
  return host;
}

async function play(host, turns) {
  for (let turn = 0; turn < turns; turn++) await host.roll(host.game);
}

/** Waits until the one webhook has done all that it can for now, and gives the seconds until it tries again. */
function rests() {
  return eventually(async () => {
    const jobs = await service.sql('SELECT topic, run_at, created_at FROM outbox');
    expect(jobs).toMatchObject([{ topic: 'webhook-sending' }]);
    const [{ leased_until, retry_at }] = await service.sql('SELECT leased_until, retry_at FROM webhooks');
    const [{ first }] = await service.sql('SELECT min(retry_at) AS first FROM webhook_events WHERE pending');
    expect([leased_until, jobs[0].run_at]).toEqual([null, retry_at ?? first]);
    expect(jobs[0].run_at > service.clock.now()).toBe(true);
    return (jobs[0].run_at - service.clock.now()) / 1000;
  });
}

async function letItRetry(times = 1) {
  for (let time = 0; time < times; time++) {
    service.clock.advance(await rests());
    service.part(Outbox).wake();
  }
}

test.each([500, 503, 404])(
  'after an outage of %is, a new event brings all that waited, oldest first',
  async (status) => {
    const host = await listener(() => status);
    await play(host, 3);
    await letItRetry(4);
    await play(host, 3);
    await letItRetry();
    expect(await rests()).toBeGreaterThan(3600);
    expect((await host.read(host.path)).failingSince).not.toBeNull();

    host.status = () => 204;
    service.clock.advance(60);
    await play(host, 1);
    await drained(service);
    expect(host.accepted).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect((await host.read(host.path)).failingSince).toBeNull();
  },
);

test('an accepted test sends what waited, too', async () => {
  const host = await listener(() => 500);
  await play(host, 3);
  await letItRetry(3);
  await rests();
  host.status = () => 204;
  await host.post(`${host.path}/test`).expect(200);
  await drained(service);
  expect(host.accepted).toEqual([1, 2, 3]);
});

test.each([400, 500, 503])(
  'events that keep getting a %i are set aside, and the rest go on in order',
  async (status) => {
    const host = await listener(({ data }) => ([1, 4].includes(data.turn.number) ? status : 204));
    await play(host, 6);
    while (host.accepted.length < 4) {
      await letItRetry();
      await rests();
    }
    await play(host, 1);
    await eventually(() => expect(host.accepted).toEqual([2, 3, 5, 6, 7]));
    expect(service.clock.now() - Date.parse(host.game.createdAt)).toBeLessThan(60_000);

    host.status = () => 204;
    await rests();
    service.clock.advance(3600);
    await drained(service);
    expect(host.accepted.slice(5)).toEqual([1, 4]);
  },
);

test('a receiver that is away for days is tried once a day and resumes by itself, while its feed goes on', async () => {
  const accepted = [];
  const server = createServer(async (request, response) => {
    accepted.push(JSON.parse(Buffer.concat(await request.toArray())).data.turn.number);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');

  const host = await listener(undefined, `http://127.0.0.1:${port}/`);
  await play(host, 2);
  await letItRetry(9);
  await rests();
  await play(host, 1);
  expect(await rests()).toBeGreaterThan(86_000);
  expect((await host.read(`${host.path}/events`)).items).toHaveLength(3);
  const log = (await host.read(`${host.path}/deliveries`)).items;
  expect([log.length, new Set(log.map(({ messageId }) => messageId)).size]).toEqual([10, 1]);

  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    await letItRetry();
    await drained(service);
    expect(accepted).toEqual([1, 2, 3]);
  } finally {
    server.close().closeAllConnections();
  }
});

test('one refused event with nothing behind it does not make the next wait a day', async () => {
  const host = await listener(({ data }) => (data.turn.number === 1 ? 500 : 204));
  await play(host, 1);
  await letItRetry(10);
  await rests();
  service.clock.advance(60);
  await play(host, 1);
  await eventually(() => expect(host.accepted).toEqual([2]));
});

test('the events of a game that cannot be read wait for it, and the feed says that it left them out', async () => {
  const host = await listener(() => 500);
  const setEngine = (engine) =>
    service.sql('UPDATE games SET engine = $1 WHERE id = $2::uuid', engine, host.game.id);
  await play(host, 2);
  await eventually(async () => expect((await host.read(`${host.path}/events`)).items).toHaveLength(2));
  await rests();
  await setEngine(9);
  host.status = () => 204;
  await letItRetry();
  expect(await rests()).toBeGreaterThan(200);
  expect(await host.read(`${host.path}/events`)).toMatchObject({ items: [], missed: true });

  await setEngine(1);
  service.clock.advance(301);
  await drained(service);
  expect(host.accepted).toEqual([1, 2]);
  expect(await host.read(`${host.path}/events`)).toMatchObject({ items: [{}, {}], missed: false });
});
