import { readEvents } from '../support/event-reader.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { misfitOf, spec } from '../support/spec-fit.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
const fits = (schema, value) => misfitOf(schema, value) === null;

test('the first group is the walk of eight, and those for mailed links and operators come last', async () => {
  const { tags, paths } = await service.read('/openapi.json');
  const walk = Object.values(paths)
    .flatMap(Object.values)
    .filter((operation) => operation.tags.includes(tags[0].name))
    .sort((a, b) => a['x-step'] - b['x-step']);
  expect([tags[0], ...tags.slice(-2)].map(({ name }) => name)).toEqual(['Start here', 'mail', 'operations']);
  expect(walk.map(({ operationId }) => operationId).join(' ')).toBe(
    'createPlayer createBoard createGame playTurn getGame listTurns replayGame auditGame',
  );
});

test('every union has a name and a discriminator, and no form is used that generators trip on', () => {
  const named = Object.values(spec.components.schemas);
  const found = [];
  JSON.stringify(spec, (key, node) => {
    const isLooseUnion = node?.oneOf && !(named.includes(node) && node.discriminator);
    if (isLooseUnion || node?.anyOf || node?.not || node?.allOf?.length > 1 || node?.style === 'deepObject')
      found.push(key);
    return node;
  });
  expect(found).toEqual([]);
});

test('every enum has a name, but for the tags of unions', () => {
  const named = Object.values(spec.components.schemas);
  const unnamed = [];
  JSON.stringify(
    spec,
    (key, node) => (node?.enum?.length > 1 && !named.includes(node) && unnamed.push(key), node),
  );
  expect(new Set(unnamed)).toEqual(new Set(['type']));
  expect(spec.components.schemas.GameStatus.enum).toEqual(['waiting', 'active', 'finished', 'aborted']);
  expect(
    [null, 'host', 'bored'].map((reason) => fits(spec.components.schemas.Game.properties.endReason, reason)),
  ).toEqual([true, true, false]);
});

test('a PATCH may send a part of what it cannot change, its own tokens, or what was read with no token', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame();
  const path = `/games/${game.id}`;
  for (const body of [game, await service.read(path), { rules: { capture: false } }])
    await host.patch(path, body).expect(200);
  await host.patch(`${path}/seats/0`, game.seats[0]).expect(200);
  await host.patch('/players/me', { id: host.id, token: host.token }).expect(200);

  for (const body of [{ rules: { capture: true } }, { seats: [game.seats[0]] }, { cells: [0, 3] }])
    await host.patch(path, { name: 'New', ...body }).expect(422);
  await host.patch('/players/me', { token: 'mine' }).expect(422);
  const { body } = await host.patch(`${path}/seats/0`, { cell: 3 }).expect(422);
  expect(body.detail).toContain('cell cannot be changed');
  expect(await host.read(path)).toMatchObject({ name: null, cells: [0, 0] });
});

test("webhooks' bodies, feeds' items and streams' events fit their schemas", async () => {
  const [host, receiver] = [await service.newPlayer(), await newReceiver()];
  const { id } = (await host.post('/webhooks', { url: receiver.url })).body;
  await host.post(`/webhooks/${id}/test`).expect(200);
  const game = await host.newGame({
    board: { size: 4 },
    seats: [{ name: 'Ann', externalId: 'U1' }, { name: 'Ben' }],
  });
  await host.patch(`/games/${game.id}`, { deadline: { seconds: 600 } }).expect(200);
  await host.playOut(game);
  const stream = await readEvents(`${service.url()}/games/${game.id}/events?after=0`);
  await Promise.all([stream.closed, drained(service)]);

  const { items } = await host.read(`/webhooks/${id}/events`);
  const bodies = receiver.events.map(({ body }) => JSON.parse(body));
  expect([new Set(bodies.map(({ type }) => type)).size, stream.of('game').length]).toEqual([6, 1]);
  for (const [name, values] of Object.entries({
    WebhookBody: bodies,
    FeedItem: items,
    StreamEvent: stream.events,
  })) {
    expect(values.filter((value) => !fits(name, value))).toEqual([]);
    expect(fits(name, { ...values.at(-1), data: {} })).toBe(false);
  }
});

test("Swagger UI's bad board is refused with its faults, and each example of a turn works twice", async () => {
  const examplesOf = (path) =>
    Object.values(spec.paths[path].post.requestBody.content['application/json'].examples);
  const { body } = await service
    .post('/boards/validate', examplesOf('/boards/validate').at(-1).value)
    .expect(422);
  expect(body.errors.length).toBeGreaterThan(1);

  const host = await service.newPlayer();
  const game = await host.newGame();
  for (const { value } of [...examplesOf('/games/{id}/turns'), ...examplesOf('/games/{id}/turns')])
    await host.post(`/games/${game.id}/turns`, value).expect(201);
});
