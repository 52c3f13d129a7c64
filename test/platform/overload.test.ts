import { once } from 'node:events';
import { get } from 'node:http';
import { Clock } from '../../src/platform/clock.js';
import { Config } from '../../src/platform/config.js';
import { Batcher } from '../../src/platform/database/batcher.js';
import { Database } from '../../src/platform/database/database.js';
import { createHttpServer } from '../../src/platform/server/http-server.js';
import { MOST_REQUESTS } from '../../src/platform/server/overload.js';
import { Log } from '../../src/platform/log.js';
import { startServer } from '../../src/server.js';
import { clientOf } from '../support/client.js';
import { emptyDatabase } from '../support/databases.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

describe('a server with too many requests in hand', () => {
  it('refuses the next, answers probes, and takes requests again afterwards', async () => {
    const config = new Config({ LOG_LEVEL: 'silent' });
    const fastify = (await createHttpServer(config, new Log(config))).getInstance();
    let finish;
    const work = new Promise((resolve) => (finish = resolve));
    let begun = 0;
    fastify.get('/work', () => (begun++, work));
    fastify.get('/health/live', async () => 'ok');
    fastify.setErrorHandler(({ code, particulars }) => ({ code, ...particulars }));

    const admitted = Promise.all(Array.from({ length: MOST_REQUESTS }, () => fastify.inject('/work')));
    await eventually(() => expect(begun).toBe(MOST_REQUESTS));
    expect((await fastify.inject('/work')).json()).toEqual({ code: 'unavailable', retryAfterSeconds: 1 });
    expect((await fastify.inject('/health/live')).body).toBe('ok');

    finish('done');
    expect(new Set((await admitted).map(({ body }) => body))).toEqual(new Set(['done']));
    expect((await fastify.inject('/work')).body).toBe('done');
  });
});

describe('a server with more streams open than it takes requests', () => {
  const service = useService();

  it('still plays turns', async () => {
    const host = await service.newPlayer();
    const game = await host.newGame();
    const streams = [];
    try {
      while (streams.length <= MOST_REQUESTS) {
        const open = () =>
          once(get(`${service.url()}/games/${game.id}/events`, { agent: false }), 'response');
        streams.push(...(await Promise.all(Array.from({ length: 100 }, open))).flat());
      }
      expect(new Set(streams.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));
      expect(await host.roll(game)).toMatchObject({ number: 1 });
    } finally {
      for (const stream of streams) stream.destroy();
    }
  });
});

describe('a batcher whose first batch is still away', () => {
  async function stalled() {
    const sent = [];
    let first;
    const batcher = new Batcher((items) => {
      if (sent.push(items) > 1) return Promise.resolve(items);
      return new Promise((resolve, reject) => (first = { resolve, reject }));
    });
    const away = batcher.add('away');
    await eventually(() => expect(sent).toHaveLength(1));
    return { batcher, sent, first, results: Promise.allSettled([away, batcher.add('behind')]) };
  }

  it('lets nobody join a queue that has stood for two seconds, and still serves that queue', async () => {
    const { batcher, first, results } = await stalled();
    let refusal;
    await eventually(() => {
      batcher.add('late').catch((error) => (refusal = error));
      expect(refusal).toMatchObject({ code: 'unavailable' });
    });
    first.resolve(['away']);
    expect((await results).map(({ value }) => value)).toEqual(['away', 'behind']);
  });

  it.each([
    ['Query read timeout', 'rejected', [['away']]],
    ['a fault of that batch', 'fulfilled', [['away'], ['behind']]],
  ])('after "%s" leaves those behind %s, and sends nothing twice', async (message, status, batches) => {
    const { sent, first, results } = await stalled();
    first.reject(new Error(message));
    expect((await results).map((result) => result.status)).toEqual(['rejected', status]);
    expect(sent).toEqual(batches);
  });
});

describe('a connection that comes back to the pool inside a transaction', () => {
  it('is not used again, so what is acknowledged next is committed', async () => {
    const { env, drop } = await emptyDatabase();
    const start = async () => {
      const config = new Config({ ...env, PORT: '0', DATABASE_POOL_SIZE: '1', LOG_LEVEL: 'silent' });
      const server = await startServer({ config, clock: new Clock(), log: new Log(config) });
      return { ...server, api: clientOf(() => config.publicUrl) };
    };
    let server = await start();
    try {
      const host = await server.api.newPlayer();
      const connection = await server.app.get(Database).pool.connect();
      await connection.query('BEGIN');
      connection.release();
      const game = await host.newGame();

      await server.stop();
      server = await start();
      await server.api.get(`/games/${game.id}`).expect(200);
    } finally {
      await server.stop();
      await drop();
    }
  });
});
