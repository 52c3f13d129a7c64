import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const NO_ONE = '0193f8a0-0000-7000-8000-000000000001';
const ann = { name: 'Ann' };

test.each([
  ['no seats', { seats: [] }, 'invalid-request /seats'],
  ['a seat of no kind', { seats: [{}] }, 'invalid-request /seats/0'],
  [
    'a seat of two kinds',
    { seats: [ann, { name: 'X', bot: true, email: 'x@example.org' }] },
    'invalid-request /seats/1',
  ],
  ['a bot with no name', { seats: [{ bot: true }] }, 'invalid-request /seats/0'],
  ['a list for a seat', { seats: [[ann]] }, 'invalid-request /seats/0'],
  [
    'two addresses in one',
    { seats: [{ name: 'X', email: '"a\r\nBcc: b"@example.org' }] },
    'invalid-request /seats/0/email',
  ],
  ['an unknown player', { seats: [{ playerId: NO_ONE }] }, 'invalid-request /seats/0/playerId'],
  ['an unknown board', { seats: [ann], boardId: NO_ONE }, 'invalid-request /boardId'],
  ['metadata that is not text', { seats: [ann], metadata: { room: 7 } }, 'invalid-request /metadata'],
  [
    'a goal past the board',
    { seats: [ann], rules: { winningCell: 101 } },
    'invalid-request /rules/winningCell',
  ],
  [
    'dice that make a dead end',
    { seats: [ann], boardId: 'milton-bradley', dice: { count: 2 } },
    'invalid-board ',
  ],
])('a game with %s is refused', async (_name, game, expected) => {
  const { body } = await host.post('/games', game).expect(422);
  expect(`${body.code} ${body.errors[0].pointer}`).toBe(expected);
});

test('a player holds at most one seat', async () => {
  const { body } = await host
    .post('/games', { seats: [{ playerId: host.id }, { playerId: host.id.toUpperCase() }] })
    .expect(422);
  expect(body.errors[0].pointer).toBe('/seats/1/playerId');
});

test('a game that was read can be posted back', async () => {
  const seats = [
    ann,
    { playerId: host.id },
    { name: 'Robo', bot: true },
    { open: true },
    { name: 'Gran', email: 'gran@example.org' },
  ];
  const metadata = JSON.parse('{"constructor": "a", "__proto__": "b"}');
  const first = await host.read(
    `/games/${(await host.newGame({ seats, metadata, deadline: { seconds: 600 } })).id}`,
  );
  const second = await host.newGame(first);

  expect(second.id).not.toBe(first.id);
  expect(second).toMatchObject({ rules: first.rules, dice: first.dice, deadline: first.deadline });
  expect(second.seats.map(({ kind, name }) => [kind, name])).toEqual(
    first.seats.map(({ kind, name }) => [kind, name]),
  );
  expect(JSON.stringify(second.metadata)).toBe('{"constructor":"a","__proto__":"b"}');
  await host.patch(`/games/${first.id}`, first).expect(200);
  for (const seat of first.seats) await host.patch(`/games/${first.id}/seats/${seat.seat}`, seat).expect(200);
});

test('the ETag changes with anything that the reader would see', async () => {
  const player = await service.newPlayer('Before');
  const game = await player.newGame({ seats: [{ playerId: player.id }] });
  let { etag } = (await service.get(`/games/${game.id}`)).headers;
  const statusNow = async () => {
    const response = await service.get(`/games/${game.id}`).set('If-None-Match', `"other", W/${etag}`);
    etag = response.headers.etag;
    return response.status;
  };

  expect(await statusNow()).toBe(304);
  await player.roll(game);
  expect([await statusNow(), await statusNow()]).toEqual([200, 304]);
  await player.patch('/players/me', { name: 'After' });
  expect(await statusNow()).toBe(200);
  expect(outcome(await player.get(`/games/${game.id}`).set('If-None-Match', etag))).toBe('200');
});

test('public games are listed newest first, and the lobby holds those that wait', async () => {
  const waiting = { seats: [ann, { open: true }] };
  const ids = [];
  for (const game of [waiting, {}, waiting])
    ids.push((await host.newGame({ ...game, visibility: 'public' })).id);
  await host.newGame(waiting);
  const list = async (query) => {
    const { items, next } = await service.read(`/games?${query}`);
    return [items.map(({ id }) => ids.indexOf(id)), next];
  };
  expect([await list('status=waiting'), await list('limit=2'), await list(`after=${ids[1]}`)]).toEqual([
    [[2, 0], null],
    [[2, 1], ids[1]],
    [[0], null],
  ]);
});

test('a game that nobody listens to leaves nothing in the outbox', async () => {
  const game = await host.newGame({ board: { size: 6 } });
  await host.playOut(game);
  expect(await service.sql('SELECT topic FROM outbox WHERE game_id = $1::uuid', game.id)).toEqual([]);
});
