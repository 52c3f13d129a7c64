import { EventsService } from '../../src/live/events.service.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const follow = (game, query = '', headers = {}) =>
  readEvents(`${service.url()}/games/${game.id}/events${query}`, headers);
const numbers = (reader) => reader.of('turn').map(({ number }) => number);
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Ann and Ben walk a cell a turn, and Ann wins on turn 19. */
const shortGame = (more = {}) => host.newGame({ board: { size: 10 }, script: [1], ...more });

test('a stream opens with the game, follows turns made on another instance, and closes at the end', async () => {
  const game = await shortGame();
  await host.roll(game);
  const reader = await follow(game, '', { Authorization: `Bearer ${game.seats[1].token}` });
  await (await service.secondInstance()).as(host.token).playOut(await service.read(`/games/${game.id}`));
  await reader.closed;

  expect(reader.response.headers['content-type']).toMatch(/^text\/event-stream/);
  expect(reader.events[0]).toMatchObject({
    event: 'game',
    id: '1',
    data: { status: 'active', yourSeats: [1], serverSeed: null },
  });
  expect(reader.of('turn')).toEqual((await service.read(`/games/${game.id}/turns?after=1`)).items);
  expect(reader.events.slice(1, -1).map(({ id }) => Number(id))).toEqual(range(2, 19));
  expect(reader.events.at(-1)).toMatchObject({ event: 'game', data: { status: 'finished' } });
});

test('Last-Event-ID comes before ?after=, and a reader who has it all gets 204', async () => {
  const game = await shortGame();
  await host.playOut(game);
  const [byQuery, byHeader] = [
    await follow(game, '?after=0'),
    await follow(game, '?after=0', { 'Last-Event-ID': '16' }),
  ];
  await Promise.all([byQuery.closed, byHeader.closed]);

  expect(numbers(byQuery)).toEqual(range(1, 19));
  expect(numbers(byHeader)).toEqual([17, 18, 19]);
  expect(outcome(await service.get(`/games/${game.id}/events`).set('Last-Event-ID', '19'))).toBe('204');
  expect(outcome(await service.get(`/games/${game.id}/events`).set('Last-Event-ID', 'x'))).toBe(
    '422 invalid-request',
  );
});

test('readers who join while turns are being played get no gap and no repeat', async () => {
  const game = await host.newGame({ board: { size: 60 }, script: [1] });
  const readers = [];
  for (let turn = 1; turn <= 119; turn++) {
    if (turn % 6 === 1) readers.push(follow(game, '?after=0'));
    await host.roll(game);
  }
  for (const reader of await Promise.all(readers)) {
    await reader.closed;
    expect(numbers(reader)).toEqual(range(1, 119));
  }
});

test('a change of seats is sent as the game, and a plain turn is not', async () => {
  const game = await shortGame({ seats: [{ name: 'Ann' }, { open: true }] });
  const reader = await follow(game);
  await (await service.newPlayer('Cy')).post(`/games/${game.id}/join`).expect(200);
  await eventually(() => expect(reader.of('game')).toHaveLength(2));
  await host.roll(game);
  await eventually(() => expect(numbers(reader)).toEqual([1]));
  reader.close();

  expect(reader.of('game').map(({ status, seats }) => [status, seats[1].name])).toEqual([
    ['waiting', null],
    ['active', 'Cy'],
  ]);
});

test("in rounds the game is sent as seats play, with the reader's own awaited seat as current", async () => {
  const game = await host.newGame({
    seats: ['Ann', 'Ben', 'Cy'].map((name) => ({ name })),
    rules: { turnsPerRound: 1 },
  });
  const reader = await follow(game, '', { Authorization: `Bearer ${game.seats[2].token}` });
  for (const [index, seat] of [1, 2, 0].entries()) {
    await host.roll(game, { seat });
    await eventually(() => expect(reader.of('game')).toHaveLength(index + 2));
  }
  reader.close();
  expect(
    reader.of('game').map(({ round, awaitedSeats, currentSeat }) => [round, awaitedSeats, currentSeat]),
  ).toEqual([
    [1, [0, 1, 2], 2],
    [1, [0, 2], 2],
    [1, [0], 0],
    [2, [0, 1, 2], 2],
  ]);
});

test('a new name, new metadata, a pause and its end are each sent as the game', async () => {
  const game = await shortGame({ deadline: { seconds: 3600 } });
  const reader = await follow(game);
  const until = new Date(service.clock.now().getTime() + 86_400_000).toISOString();
  for (const [change, expected] of [
    [() => host.patch(`/games/${game.id}`, { name: 'Final' }), { name: 'Final' }],
    [() => host.patch(`/games/${game.id}`, { metadata: { place: 'hall' } }), { metadata: { place: 'hall' } }],
    [() => host.post(`/games/${game.id}/pause`, { until }), { pausedUntil: until }],
    [() => host.delete(`/games/${game.id}/pause`), { pausedUntil: null }],
  ]) {
    await change();
    await eventually(() => expect(reader.of('game').at(-1)).toMatchObject(expected));
  }
  reader.close();
});

test('a stream ends when its game is removed', async () => {
  const game = await shortGame();
  const reader = await follow(game);
  await service.tamper(`DELETE FROM games WHERE id = '${game.id}'`);
  await reader.closed;
  expect(reader.response.complete).toBe(true);
});

test('a quiet stream gets heartbeats', async () => {
  const reader = await follow(await shortGame());
  service.clock.advance(15);
  await eventually(() => expect(reader.heartbeats).toBeGreaterThan(0));
  reader.close();
});

test('a reader who stops reading is dropped, and can resume', async () => {
  // A bot draws a long card at every throw and never gets anywhere: over a megabyte for each thousand throws.
  const board = {
    size: 10,
    specials: [{ cell: 2, card: true }],
    deck: [{ text: '🐍'.repeat(200), move: -1 }],
  };
  const seats = [{ name: 'Robo', bot: true }, { open: true }];
  const rules = { startCell: 1, bonusRolls: [1], bonusLimit: 20 };
  const game = await host.newGame({ board, seats, rules, script: [1] });
  const stalled = await follow(game, '?after=0');
  stalled.response.pause();

  const player = await service.newPlayer();
  await player.post(`/games/${game.id}/join`).expect(200);
  await player.patch(`/games/${game.id}/seats/1`, { autopilot: true }).expect(200);
  await eventually(async () =>
    expect((await service.read(`/games/${game.id}`)).nextTurn).toBeGreaterThan(1000),
  );
  await player.patch(`/games/${game.id}/seats/1`, { autopilot: false }).expect(200);
  stalled.response.resume();
  await stalled.closed;

  const { nextTurn } = (await host.post(`/games/${game.id}/abort`)).body;
  const resumed = await follow(game, `?after=${numbers(stalled).at(-1) ?? 0}`);
  await resumed.closed;
  expect(stalled.response.complete).toBe(false);
  expect([...numbers(stalled), ...numbers(resumed)]).toEqual(range(1, nextTurn - 1));

  // One that is never read, and has all this to catch up on, is sent no more than the limit.
  const unread = await service.part(EventsService).open(game.id, null, undefined, { after: 0 });
  await eventually(() => expect(unread.full).toBe(true));
  expect(unread.body.writableLength + unread.body.readableLength).toBeLessThan(1024 * 1024);
  unread.drop();
});

test('stopping the server closes its streams', async () => {
  const reader = await follow(await shortGame());
  await service.restart();
  await reader.closed;
  expect(reader.response.complete).toBe(true);
});
