import fc from 'fast-check';
import { useReceivers } from '../support/receiver.js';
import { runs } from '../support/runs.js';
import { useService } from '../support/service.js';
import { misfitOf, spec } from '../support/spec-fit.js';
import { damaged, valuesFor } from '../support/spec-values.js';
import { kindOf, newWorld } from './world.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();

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

const worldsToRead = {};

/** Reads change nothing, so those of one kind share its fullest world. */
async function worldFor(method, path) {
  const kind = path.split('/')[1];
  const make = async (about) => newWorld(service, (await newReceiver()).url, about);
  return method === 'get' && kindOf(path) === kind
    ? (worldsToRead[kind] ??= make(`/${kind}/{id}`))
    : make(path);
}

function requestsFor({ operationId, parameters = [], requestBody }, { tokens, known }) {
  // A stream ends only with its game or race, which is the first.
  const valid = valuesFor(spec, operationId.startsWith('stream') ? { ...known, id: [known.id[0]] } : known);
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
  const examples = Object.values(content?.examples ?? {}).map(({ value }) => value);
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

async function send(method, path, { token, params, query = {}, headers = {}, body }) {
  const defined = (fields) => Object.entries(fields).filter(([, value]) => value !== undefined);
  const inQuery = defined(query).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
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
async function misfit(operation, response) {
  const [type, text] = [response.headers.get('content-type')?.split(';')[0], await response.text()];
  const described = operation.responses[response.status];
  if (!described || response.status >= 500) return `status ${response.status}: ${text}`;
  if (!described.content) return text === '' ? null : 'a body where the spec has none';
  if (!described.content[type]) return `content type ${type}`;
  if (!type.endsWith('json')) return null;

  const body = JSON.parse(text);
  if (response.status >= 400 && !described.description.includes(body.code)) return `code ${body.code}`;
  return misfitOf(described.content[type].schema, body);
}

test.each(operations)(
  '%s gives no 500, and only what the spec says',
  async (operationId, method, path, operation) => {
    const requests = requestsFor(operation, await worldFor(method, path));
    const wanted = runs(operation.requestBody ? 60 : 25);
    let succeeded = false;
    // Some succeed seldom, so each goes on until it has, or until that is plainly hopeless.
    const most = NEED_A_CODE.includes(operationId) ? wanted : 200;
    for (let run = 0; run < wanted || (!succeeded && run < most); run++) {
      const [request] = fc.sample(requests, { seed: run, numRuns: 1, unbiased: true });
      const response = await send(method, path, request);
      succeeded ||= response.status < 300;
      expect({ request, misfit: await misfit(operation, response) }).toEqual({ request, misfit: null });
    }
    expect(succeeded).toBe(!NEED_A_CODE.includes(operationId));
  },
);

/** Each way to fill in a path from what a world has. */
function paramsFor(path, known) {
  return [...path.matchAll(/\{(\w+)\}/g)].reduce(
    (all, [, name]) => all.flatMap((params) => known[name].map((value) => ({ ...params, [name]: value }))),
    [{}],
  );
}

const examples = operations
  .filter(([operationId]) => !NEED_A_CODE.includes(operationId))
  .flatMap(([operationId, method, path, { requestBody }]) =>
    Object.values(requestBody?.content ?? {}).flatMap(({ examples = {} }) =>
      Object.entries(examples).map(([title, { value }]) => [operationId, title, method, path, value]),
    ),
  );

test.each(examples)('%s: the example "%s" works as it stands', async (_id, title, method, path, body) => {
  // No address is sure to be allowed and to answer, so no example may have one.
  expect(body.url).toBeUndefined();
  const { tokens, known } = await worldFor(method, path.includes('{') ? path : '/');
  const expected = title.includes('422') ? /^422/ : /^20/;
  const answers = [];
  for (const token of tokens)
    for (const params of paramsFor(path, known)) {
      const response = await send(method, path, { token, params, body });
      answers.push(`${response.status} ${await response.text()}`);
      if (expected.test(answers.at(-1))) return;
    }
  throw new Error(answers.join('\n'));
});

test('Swagger UI fills in no optional parameter, so a list is never filtered by made-up values', () => {
  const prefilled = operations.flatMap(([operationId, , , { parameters = [] }]) =>
    parameters
      .filter(
        ({ required, example, examples, schema }) =>
          !required && (example ?? examples ?? schema.example ?? schema.type === 'object'),
      )
      .map(({ name }) => `${operationId} ${name}`),
  );
  expect(prefilled).toEqual([]);
});

test.each(operations.filter(([, method]) => method === 'patch'))(
  '%s takes back what was read, and refuses a change to any field that it cannot set',
  async (_id, method, path, { requestBody }) => {
    const {
      tokens: [token],
      known,
    } = await worldFor(method, path);
    const { $ref } = requestBody.content['application/json'].schema;
    const { properties } = spec.components.schemas[$ref.split('/').at(-1)];
    const paths = paramsFor(path, { ...known, seat: [1] });
    let tried = 0;
    for (const params of paths) {
      // A seat is read as a part of its game.
      const response = await send('get', path.replace('/seats/{seat}', ''), { token, params });
      if (!response.ok) continue;
      const whole = await response.json();
      const read = 'seat' in params ? whole.seats[params.seat] : whole;
      const patch = async (body) => (await send(method, path, { token, params, body })).json();
      for (const field of Object.keys(read).filter((name) => !(name in properties))) {
        const changed = typeof read[field] === 'number' ? read[field] + 1 : 'other';
        expect((await patch({ ...read, [field]: changed })).errors).toMatchObject([
          { pointer: `/${field}`, reason: 'field-read-only' },
        ]);
        tried++;
      }
      expect(await patch(read)).not.toHaveProperty('code');
    }
    expect(tried).toBeGreaterThan(0);
  },
);
