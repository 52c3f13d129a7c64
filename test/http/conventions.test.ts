import { once } from 'node:events';
import { connect } from 'node:net';
import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const NAME = '{"name": "Zoë & Co = 100%"}';

async function post(path, body, headers = {}) {
  const response = await fetch(service.url() + path, {
    method: 'POST',
    body: body && Buffer.from(body),
    headers,
  });
  return { status: response.status, body: await response.json() };
}

test.each([
  'application/x-www-form-urlencoded',
  'text/plain',
  'application/json; charset=latin1',
  'multipart/form-data',
  'nonsense',
  '',
  undefined,
])('JSON and empty bodies are read under the content type %j', async (type) => {
  const headers = type === undefined ? {} : { 'content-type': type };
  expect((await post('/players', NAME, headers)).body.name).toBe('Zoë & Co = 100%');
  for (const empty of [undefined, '', ' \r\n'])
    expect((await post('/boards/validate', empty, headers)).body.size).toBe(100);
});

test.each(['utf8', 'utf16le'])('a byte-order mark is ignored in %s', async (encoding) => {
  expect(outcome(await post('/players', Buffer.from(`\uFEFF${NAME}`, encoding)))).toBe('201');
});

test('UTF-16 is read in either order of bytes, and strictly', async () => {
  const bigEndian = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
  expect((await post('/players', bigEndian(NAME))).body.name).toBe('Zoë & Co = 100%');
  expect(outcome(await post('/players', bigEndian('{"name": "a\ud800"}')))).toBe('400 malformed-request');
});

test.each([
  ['name=Ada', '400 malformed-request'],
  ['{"name": "Ada",}', '400 malformed-request'],
  [Buffer.from('{"name": "Zoë"}', 'latin1'), '400 malformed-request'],
  ['null', '422 invalid-request'],
  ['"Ada"', '422 invalid-request'],
  ['{"name": "a\\u0000"}', '422 invalid-request'],
  ['{"name": "a\\ud800"}', '422 invalid-request'],
  ['{"name": "Ada", "\\u0000": 1}', '422 invalid-request'],
])('the body %s is a %s', async (body, expected) => {
  expect(outcome(await post('/players', body))).toBe(expected);
});

test.each(['nmae', '__proto__', 'constructor', 'a/b'])('the unknown field %s is named', async (field) => {
  const { body } = await post('/players', `{"name": "Ada", "${field}": {"prototype": 1}}`);
  expect(body.errors).toEqual([
    {
      code: 'unknown-field',
      pointer: `/${field.replace('/', '~1')}`,
      detail: expect.stringContaining(field),
      reason: 'field-unknown',
      params: { field, known: expect.stringContaining('name') },
    },
  ]);
});

test('an action that takes no fields refuses one, as does a query', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame();
  expect(outcome(await host.post(`/games/${game.id}/abort`, { reason: 'x' }))).toBe('422 invalid-request');
  for (const path of [`/games/${game.id}/turns?expectedTurn=9`, '/boards?dryRun=true'])
    expect(outcome(await host.post(path))).toBe('422 invalid-request');
  for (const query of ['limt=5', 'limit=x', 'limit=1&limit=2', 'status=%00'])
    expect(outcome(await service.get(`/games?${query}`))).toBe('422 invalid-request');
});

test.each([
  '/nowhere',
  '/games/nonsense',
  `/games/${'a'.repeat(300)}`,
  '/games/%00/turns',
  '/boards/constructor',
  '/players/0193f8a0-0000-7000-8000-000000000001',
])('%s is a 404 problem', async (path) => {
  const { body, headers } = await service.get(path);
  expect(headers['content-type']).toMatch(/^application\/problem\+json/);
  expect(body).toEqual({
    type: 'urn:ladderpost:problem:not-found',
    title: 'Not found',
    status: 404,
    code: 'not-found',
    reason: expect.stringMatching(/^no-such-/),
    params: {},
    detail: expect.any(String),
  });
});

test.each(['Bearer', 'Bearer a b', ''])(
  'the authorization %j is a 401 even where none is needed',
  async (header) => {
    const response = await service.get('/boards').set('Authorization', header);
    expect([outcome(response), response.headers['www-authenticate']]).toEqual([
      '401 unauthenticated',
      'Bearer',
    ]);
  },
);

test.each(['GET /games/%zz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n', 'hello\r\n\r\n'])(
  'what is barely HTTP still gets a problem: %j',
  async (bytes) => {
    const socket = connect(service.config().port, '127.0.0.1');
    let answer = '';
    socket.on('data', (data) => (answer += data)).write(bytes);
    await once(socket, 'close');
    expect(answer).toMatch(/^HTTP\/1.1 400 [^]*problem\+json[^]*"code":"malformed-request"/);
  },
);

test('a fault of the server is a 500 with a request id, which the log has too', async () => {
  await service.sql('ALTER TABLE games RENAME TO hidden');
  const { body, headers } = await service.get('/games');
  await service.sql('ALTER TABLE hidden RENAME TO games');

  expect(body).toMatchObject({ status: 500, code: 'internal', requestId: headers['x-request-id'] });
  expect(JSON.stringify(body)).not.toMatch(/games|prisma/i);
  expect(service.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'error', requestId: body.requestId }),
  );
});

test('any origin may call, and pages are locked down', async () => {
  const preflight = await fetch(`${service.url()}/games/1`, {
    method: 'OPTIONS',
    headers: {
      origin: 'https://example.org',
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': 'authorization, idempotency-key',
    },
  });
  expect(Object.fromEntries(preflight.headers)).toMatchObject({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': expect.stringContaining('PATCH'),
    'access-control-allow-headers': 'authorization, idempotency-key',
  });
  expect((await service.get('/nowhere')).headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining("default-src 'self'"),
  });
});

test('links never come from the headers of a request', async () => {
  const host = await service.newPlayer();
  const { body } = await host
    .post('/games', { seats: [{ name: 'Ann' }] })
    .set({ Host: 'example.org', 'X-Forwarded-Host': 'example.org' });
  expect(body.seats[0].playUrl.startsWith(`${service.url()}/`)).toBe(true);
});

test('the docs and the probes answer', async () => {
  expect((await service.get('/docs').expect(200)).text).toContain('swagger-ui');
  await service.get('/docs/swagger-ui-bundle.js').expect(200);
  expect([await service.read('/health/live'), await service.read('/health/ready')]).toEqual([
    { status: 'ok' },
    { status: 'ok' },
  ]);
});
