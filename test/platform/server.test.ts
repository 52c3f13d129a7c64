import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { Clock } from '../../src/platform/clock.js';
import { Config } from '../../src/platform/config.js';
import { Housekeeping } from '../../src/platform/housekeeping.js';
import { Log } from '../../src/platform/log.js';
import { createHttpServer } from '../../src/platform/server/http-server.js';

const config = new Config({ LOG_LEVEL: 'silent' });

test('a connection that never sent a byte is closed in silence, and half a request gets a 400', async () => {
  const fastify = (await createHttpServer(config, new Log(config))).getInstance();
  Object.assign(fastify.server, { headersTimeout: 200, requestTimeout: 200 });
  await fastify.listen({ host: '127.0.0.1', port: 0 });
  const [early, slow] = [1, 2].map(() => connect(fastify.server.address().port, '127.0.0.1'));
  await once(slow, 'connect');
  slow.write('GET / HTTP/1.1\r\n');
  const answers = await Promise.all([early, slow].map(text)).finally(() => fastify.close());
  expect(answers).toEqual(['', expect.stringMatching(/^HTTP\/1.1 400/)]);
});

test('housekeeping does not wait five minutes for its first round', async () => {
  const housekeeping = new Housekeeping(new Clock(), new Log(config));
  const swept = new Promise((resolve) => housekeeping.add(async (now) => resolve(now)));
  housekeeping.onApplicationBootstrap();
  expect(await swept).toBeInstanceOf(Date);
  await housekeeping.beforeApplicationShutdown();
});
