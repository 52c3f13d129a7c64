import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { seatKindOf } from '../../src/games/index.js';
import { readEvents } from '../support/event-reader.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true' });
const newReceiver = useReceivers();
let spec, ajv;
beforeAll(async () => {
  spec = await service.read('/openapi.json');
  ajv = addFormats(new Ajv({ strict: false })).addSchema(spec, 'spec');
});
const fits = (name, value) => ajv.validate(`spec#/components/schemas/${name}`, value);

test('every enum has a name, but for the tags of unions', () => {
  const named = Object.values(spec.components.schemas);
  const unnamed = [];
  JSON.stringify(
    spec,
    (key, node) => (node?.enum?.length > 1 && !named.includes(node) && unnamed.push(key), node),
  );
  expect(new Set(unnamed)).toEqual(new Set(['type']));
  expect(spec.components.schemas.GameStatus.enum).toEqual(['waiting', 'active', 'finished', 'aborted']);
  expect([null, 'host', 'bored'].map((reason) => fits('Game/properties/endReason', reason))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a seat's union takes exactly the seats that the server does", () => {
  const choices = {
    name: ['Ann'],
    playerId: ['0193f8a0-0000-7000-8000-000000000001'],
    email: ['ann@example.org'],
    open: [true, false],
    bot: [true, false],
    kind: spec.components.schemas.SeatKind.enum,
  };
  let seats = [{}];
  for (const [field, values] of Object.entries(choices))
    seats = seats.flatMap((seat) => [seat, ...values.map((value) => ({ ...seat, [field]: value }))]);
  expect(seats.filter((seat) => fits('SeatInput', seat))).toEqual(seats.filter(seatKindOf));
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
