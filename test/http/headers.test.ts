import { createHttpServer, Log } from '../../src/platform/index.js';
import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ RATE_LIMIT: '500' });

test('an answer tells how many requests are left, and a page on another site may read that', async () => {
  const host = await service.newPlayer();
  await host.get('/players/me');
  const { headers } = await host.get('/games/nonsense').set('Origin', 'https://example.org');
  expect(headers).toMatchObject({
    ratelimit: expect.stringMatching(/^"requests";r=498;t=\d+$/),
    'ratelimit-policy': '"requests";q=500;w=60',
    'ratelimit-limit': '500',
    'ratelimit-remaining': '498',
    'strict-transport-security': 'max-age=31536000',
  });
  expect(headers['access-control-expose-headers'].split(', ')).toEqual(
    expect.arrayContaining(['Content-Disposition', 'RateLimit', 'RateLimit-Policy', 'RateLimit-Reset']),
  );
});

test('Node is told to give a request 30 seconds in all, and to look every second', async () => {
  const { server } = (await createHttpServer(service.config(), new Log(service.config()))).getInstance();
  expect(server).toMatchObject({
    requestTimeout: 30_000,
    headersTimeout: 30_000,
    connectionsCheckingInterval: 1000,
  });
});

test.each([
  ['delete', '/games?limit=1', 'GET, HEAD, POST'],
  ['get', '/games/1/abort/', 'POST'],
  ['patch', '/webhooks/1', 'GET, HEAD, DELETE'],
])('%s %s is a 405 that allows %s', async (method, path, allow) => {
  const response = await service[method](path);
  expect([outcome(response), response.headers.allow]).toEqual(['405 method-not-allowed', allow]);
});
