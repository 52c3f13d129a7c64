import { useService } from '../support/service.js';

const service = useService();

const CALLERS = ['nobody', 'bad token', 'stranger', 'seat of another game', 'other seat', 'host', 'holder'];
const ANYONE = [200, 401, 200, 200, 200, 200, 200];
const PLAYERS = (ok) => [401, 401, ok, 403, 403, ok, ok];
const AT_THE_TABLE = (ok) => [401, 401, 403, 403, ok, ok, ok];
const TOMORROW = new Date(Date.now() + 86_400_000).toISOString();
const HOST = [401, 401, 403, 403, 403, 200, 403];

/** Seat 0 is the holder's, a player; seat 1 the other seat, a guest; seat 2 a bot or open. The host has no seat. */
// prettier-ignore
const TABLE = [
  ...['', '/turns', '/turns/1', '/turns.csv', '/replay', '/audit', '/record', '/odds', '/odds/history', '/image.svg', '/image.png', '/image.txt', '/events']
    .map((path) => ['get', `/games/{id}${path}`, 'over', undefined, ANYONE]),
  ['post', '/games/{id}/turns', 'active', { seat: 0 }, [401, 401, 403, 403, 403, 403, 201]],
  ['post', '/games/{id}/turns', 'active', {}, [401, 401, 403, 403, 409, 409, 201]],
  ['post', '/games/{id}/resign', 'active', { seat: 0 }, [401, 401, 403, 403, 403, 403, 200]],
  ['post', '/games/{id}/resign', 'active', { seat: 1 }, [401, 401, 403, 403, 200, 200, 403]],
  // This game is in no race, so those who may ask find no task. The tests of races have the rest.
  ['get', '/games/{id}/task', 'active', undefined, AT_THE_TABLE(404)],
  ['post', '/games/{id}/task', 'active', {}, [401, 401, 404, 404, 404, 404, 404]],
  ['post', '/games/{id}/abort', 'active', {}, HOST],
  ['patch', '/games/{id}', 'active', { deadline: null }, HOST],
  ['post', '/games/{id}/pause', 'active', { until: TOMORROW }, AT_THE_TABLE(200)],
  ['delete', '/games/{id}/pause', 'active', undefined, AT_THE_TABLE(200)],
  ['post', '/games/{id}/messages', 'active', { text: 'Hello' }, AT_THE_TABLE(201)],
  ['get', '/games/{id}/messages', 'active', undefined, AT_THE_TABLE(200)],
  ['delete', '/games/{id}/messages/0', 'active', undefined, AT_THE_TABLE(404)],
  ['delete', '/games/{id}/seats/0', 'waiting', undefined, [401, 401, 403, 403, 403, 204, 204]],
  ['post', '/games/{id}/start', 'waiting', {}, HOST],
  ['post', '/games/{id}/join', 'waiting', {}, [401, 401, 200, 403, 403, 200, 409]],
  ['post', '/games/{id}/accept', 'waiting', {}, [401, 401, 403, 403, 200, 403, 200]],
  ['post', '/games/{id}/decline', 'waiting', {}, [401, 401, 403, 403, 200, 403, 200]],
  ['post', '/games/{id}/rematch', 'over', {}, [401, 401, 403, 403, 201, 201, 201]],
  ['patch', '/games/{id}/seats/0', 'active', { autopilot: true }, [401, 401, 403, 403, 403, 403, 200]],
  ['patch', '/games/{id}/seats/2', 'waiting', { name: 'Al', email: 'al@example.org' }, HOST],
  ['post', '/games/{id}/seats/1/link', 'active', {}, HOST],
  ['delete', '/games/{id}/seats/0', 'active', undefined, [401, 401, 403, 403, 403, 403, 204]],
  ['delete', '/games/{id}/seats/1', 'active', undefined, [401, 401, 403, 403, 204, 204, 403]],
  ['get', '/games', 'active', undefined, ANYONE],
  ['post', '/games', 'active', { seats: [{ name: 'Ann' }] }, PLAYERS(201)],
  ['get', '/boards', 'active', undefined, ANYONE],
  ['post', '/boards', 'active', {}, PLAYERS(201)],
  ['post', '/boards/validate', 'active', {}, ANYONE],
  ['get', '/players/me', 'active', undefined, PLAYERS(200)],
  ['patch', '/players/me', 'active', {}, PLAYERS(200)],
  ['delete', '/players/me', 'active', undefined, PLAYERS(204)],
  ['get', '/players/me/games', 'active', undefined, PLAYERS(200)],
  ['post', '/players/me/token', 'active', {}, PLAYERS(200)],
];

async function cast() {
  const [host, holder, stranger] = await Promise.all(
    ['Host', 'Holder', 'Stranger'].map((name) => service.newPlayer(name)),
  );
  return { host, holder, stranger, elsewhere: await stranger.newGame({ seats: [{ name: 'Ann' }] }) };
}

async function gameIn(status, { host, holder }) {
  const third = status === 'waiting' ? { open: true } : { name: 'Robo', bot: true };
  const game = await host.newGame({ seats: [{ playerId: holder.id }, { name: 'Ann' }, third] });
  await holder.post(`/games/${game.id}/accept`).expect(200);
  if (status === 'over') await host.post(`/games/${game.id}/abort`).expect(200);
  return game;
}

test.each(TABLE)('%s %s, %s, %j', async (method, path, status, body, expected) => {
  let people, game;
  const found = {};
  for (const caller of CALLERS) {
    people ??= await cast();
    game ??= await gameIn(status, people);
    const { host, holder, stranger, elsewhere } = people;
    const tokens = [
      undefined,
      'lp_wrong',
      stranger.token,
      elsewhere.seats[0].token,
      game.seats[1].token,
      host.token,
      holder.token,
    ];
    const client = service.as(tokens[CALLERS.indexOf(caller)]);
    const response = await client[method](path.replace('{id}', game.id), body);
    found[caller] = response.status;
    // Whatever was allowed may have changed things for the next caller.
    if (response.ok && method !== 'get') people = game = undefined;
  }
  expect(found).toEqual(Object.fromEntries(CALLERS.map((caller, index) => [caller, expected[index]])));
});

test('the table holds every route of a game', async () => {
  const { paths } = await service.read('/openapi.json');
  const general = (method, path) => `${method} ${path.replace(/\{(seat|number|messageId)\}|\d/, 'n')}`;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    path.startsWith('/games') ? Object.keys(methods).map((method) => general(method, path)) : [],
  );
  expect(TABLE.map(([method, path]) => general(method, path))).toEqual(expect.arrayContaining(routes));
});
