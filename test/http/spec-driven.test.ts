import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { useReceivers } from '../support/receiver.js';
import { runs } from '../support/runs.js';
import { useService } from '../support/service.js';
import { damaged, valuesFor } from '../support/spec-values.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

const spec = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
const ajv = addFormats(new Ajv({ strict: false })).addSchema(spec, 'spec');
const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => [operation.operationId, method, path, operation]),
);

/** These succeed only with a code from a mail or the mail server's secret, which the tests of mail follow. */
const NEED_A_CODE = [
  'receiveMail',
  'confirmAddress',
  'signIn',
  'unsubscribe',
  'resubscribe',
  'getUnsubscription',
];
const ODD = [
  'x',
  '-1',
  '1e9',
  '99999999999999999999',
  '%00',
  '%F0%9F%90%8D',
  '0193f8a0-0000-7000-8000-000000000001',
];

/** Something of every kind for requests to name. The only URL that is ever sent is that of a receiver started here. */
async function world() {
  const host = await service.newPlayer('Ada', { email: `${randomUUID()}@example.org` });
  const [guest, receiver] = [await service.newPlayer(), await newReceiver()];
  const board = {
    size: 20,
    jumps: [
      { from: 4, to: 12 },
      { from: 17, to: 7, skipTurns: 1 },
    ],
    specials: [
      { cell: 3, card: true },
      { cell: 6, move: -2 },
    ],
    deck: [{ text: 'Go', move: 1 }],
    rules: { bonusRolls: [6], capture: true, overshoot: 'bounce' },
  };
  const [me, ann, bot] = [{ playerId: host.id }, { name: 'Ann' }, { name: 'Robo', bot: true }];
  const over = await host.newGame({ board, seats: [ann, bot], visibility: 'public' });
  await host.playOut(over);
  const active = await host.newGame({ seats: [me, ann], deadline: { seconds: 3600 } });
  const waiting = await host.newGame({
    seats: [me, ann, { open: true }, { name: 'Gran', email: 'gran@example.org' }],
  });
  const webhook = (await host.post('/webhooks', { url: receiver.url, events: ['game.finished'] })).body;
  await host.post(`/webhooks/${webhook.id}/test`);

  return {
    tokens: [host.token, guest.token, active.seats[1].token, waiting.seats[1].token],
    ids: {
      games: [over.id, active.id, waiting.id],
      boards: [over.boardId, 'standard'],
      players: [host.id],
      webhooks: [webhook.id],
    },
    known: {
      url: [receiver.url],
      playerId: [host.id, guest.id],
      boardId: [over.boardId, 'standard'],
      size: [4, 12, 30],
      targetMeanTurns: [1, 8],
      until: [new Date(Date.now() + 86_400_000).toISOString()],
      endedSince: ['2026-01-01', '2026-01-01T08:00:00+02:00'],
    },
  };
}

function requestsFor(path, { operationId, parameters = [], requestBody }, { tokens, ids, known }) {
  // A stream ends only with its game, which is the first.
  const id = operationId === 'streamEvents' ? ids.games.slice(0, 1) : ids[path.split('/')[1]];
  const valid = valuesFor(spec, {
    ...known,
    id,
    seat: [0, 1, 2, 3],
    number: [1, 2],
    wait: [0],
    'Idempotency-Key': ['a', 'b'],
    'Last-Event-ID': ['1', '999'],
  });
  const mostly = (usual, rare) => fc.oneof({ weight: 5, arbitrary: usual }, rare);
  const parameter = ({ name, schema, required }) => {
    const value = mostly(valid(schema, name), fc.constantFrom(...ODD));
    return required ? value : fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, value);
  };
  const inPlace = (place) =>
    fc.record(
      Object.fromEntries(
        parameters.filter((each) => each.in === place).map((each) => [each.name, parameter(each)]),
      ),
    );

  const [content] = Object.values(requestBody?.content ?? {});
  const examples = Object.values(content?.examples ?? {}).map(({ value }) =>
    value.url ? { ...value, url: known.url[0] } : value,
  );
  const bodies =
    content && fc.oneof(valid(content.schema), ...examples.map((example) => fc.constant(example)));
  return fc.record({
    token: mostly(
      mostly(fc.constant(tokens[0]), fc.constantFrom(...tokens)),
      fc.constantFrom(undefined, 'lp_wrong'),
    ),
    params: inPlace('path'),
    query: inPlace('query'),
    headers: inPlace('header'),
    body: bodies ? fc.oneof(bodies, damaged(bodies)) : fc.constant(undefined),
  });
}

async function send(method, path, { token, params, query, headers, body }) {
  const defined = (fields) => Object.entries(fields).filter(([, value]) => value !== undefined);
  const inQuery = defined(query).flatMap(([name, value]) =>
    typeof value === 'object'
      ? Object.entries(value).map(([key, text]) => [`${name}[${key}]`, text])
      : [[name, value]],
  );
  return fetch(
    `${service.url()}${path.replace(/\{(\w+)\}/g, (_, name) => String(params[name]).replaceAll('/', '%2F'))}?${new URLSearchParams(inQuery)}`,
    {
      method: method.toUpperCase(),
      headers: defined({ ...headers, authorization: token && `Bearer ${token}` }),
      body: typeof body === 'string' ? body : JSON.stringify(body),
    },
  );
}

/** What is wrong with a response, going by the spec. */
async function misfit(method, path, operation, response) {
  const [type, text] = [response.headers.get('content-type')?.split(';')[0], await response.text()];
  const described = operation.responses[response.status];
  if (!described || response.status >= 500) return `status ${response.status}: ${text}`;
  if (!described.content) return text === '' ? null : 'a body where the spec has none';
  if (!described.content[type]) return `content type ${type}`;
  if (!type.endsWith('json')) return null;

  const body = JSON.parse(text);
  if (response.status >= 400 && !described.description.includes(body.code)) return `code ${body.code}`;
  const pointer = ['paths', path, method, 'responses', response.status, 'content', type, 'schema'];
  const fits = ajv.getSchema(
    `spec#/${pointer.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/')}`,
  );
  return fits(body) ? null : ajv.errorsText(fits.errors);
}

test.each(operations)(
  '%s gives no 500, and only what the spec says',
  async (operationId, method, path, operation) => {
    const numRuns = operation.requestBody ? 60 : 25;
    let [left, succeeded] = [runs(numRuns), false];
    for (const request of fc.sample(requestsFor(path, operation, await world()), { seed: 7, numRuns })) {
      const response = await send(method, path, request);
      succeeded ||= response.status < 300;
      expect({ request, misfit: await misfit(method, path, operation, response) }).toEqual({
        request,
        misfit: null,
      });
      if (--left <= 0 && succeeded) break;
    }
    expect(succeeded).toBe(!NEED_A_CODE.includes(operationId));
  },
);
