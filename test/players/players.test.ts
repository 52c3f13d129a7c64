import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

test('a player is read by anyone, and their address only by them', async () => {
  const { body, headers } = await service
    .post('/players', { name: 'Zoë 李', email: 'zoe@example.org' })
    .expect(201);
  const stats = { played: 0, won: 0 };
  expect(await service.read(headers.location)).toEqual({ id: body.id, name: 'Zoë 李', stats });
  expect(await service.as(body.token).read('/players/me')).toEqual({
    id: body.id,
    name: 'Zoë 李',
    email: 'zoe@example.org',
    emailConfirmed: false,
    emailProved: false,
    confirmationMail: { status: expect.stringMatching(/^(pending|saved)$/), askedAt: expect.any(String) },
    unsubscribed: false,
    unsubscribedGameIds: [],
    otherDevices: 0,
    language: 'en',
    timeZone: null,
    stats,
  });
});

test.each(['', '   ', 'a\nb', 'a\u001b[2J', 'a\u202eb', 7, null])('the name %j is refused', async (name) => {
  expect((await service.post('/players', { name }).expect(422)).body.errors[0].pointer).toBe('/name');
});

test('a change shows in past games too, and what was read can be sent back', async () => {
  const player = await service.newPlayer('Before', { email: 'a@example.org' });
  const game = await player.newGame({ seats: [{ playerId: player.id }], script: [1] });
  await player.roll(game);
  const { body } = await player
    .patch('/players/me', { ...(await player.read('/players/me')), name: 'After', email: null })
    .expect(200);
  expect(body).toMatchObject({ name: 'After', email: null });
  expect((await service.read(`/games/${game.id}/turns/1`)).text).toBe('After rolled 1 and moved to 1.');
});

test('the old token stops working when the new one is first used', async () => {
  const old = await service.newPlayer();
  const game = await old.newGame();
  const renew = async () => service.as((await old.post('/players/me/token').expect(200)).body.token);
  const [lost, renewed] = [await renew(), await renew()];
  const works = async (client) => (await client.get('/players/me')).ok;

  expect([await works(old), await works(lost)]).toEqual([true, false]);
  await renewed.roll(game);
  expect([await works(old), await works(renewed)]).toEqual([false, true]);
});

test('stats count finished games with fair, unloaded dice', async () => {
  const player = await service.newPlayer();
  const seats = [{ playerId: player.id }, { name: 'Ann' }];
  const end = async (more, action, body) =>
    player.post(`/games/${(await player.newGame({ seats, ...more })).id}/${action}`, body).expect(200);
  await end({}, 'resign', { seat: 1 });
  await end({}, 'resign', { seat: 0 });
  await end({}, 'abort');
  await end({ script: [1] }, 'resign', { seat: 1 });
  await end({ dice: { weights: [1, 1, 1, 1, 1, 9] } }, 'resign', { seat: 1 });
  await player.newGame({ seats });
  expect((await service.read(`/players/${player.id}`)).stats).toEqual({ played: 2, won: 1 });
});

test('my games are those hosted, joined or invited to, and some await me', async () => {
  const [me, other] = [await service.newPlayer(), await service.newPlayer()];
  const [mine, guest] = [{ playerId: me.id }, { name: 'Ann' }];
  const games = {
    myTurn: await me.newGame({ seats: [mine, guest] }),
    myGuest: await me.newGame(),
    invited: await other.newGame({ seats: [mine, guest] }),
    theirTurn: await other.newGame({ seats: [guest, { open: true }] }),
    unfilled: await me.newGame({ seats: [mine, { open: true }] }),
    over: await me.newGame(),
    notMine: await other.newGame(),
  };
  await me.post(`/games/${games.theirTurn.id}/join`).expect(200);
  await me.post(`/games/${games.over.id}/abort`).expect(200);
  const list = async (query) =>
    (await me.read(`/players/me/games?${query}`)).items.map(({ id }) =>
      Object.keys(games).find((name) => games[name].id === id),
    );

  expect(await list('')).toEqual(['over', 'unfilled', 'theirTurn', 'invited', 'myGuest', 'myTurn']);
  expect(await list('awaiting=true')).toEqual(['invited', 'myGuest', 'myTurn']);
  expect(await list('status=waiting')).toEqual(['unfilled', 'invited']);
  expect(await list(`limit=2&after=${games.unfilled.id}`)).toEqual(['theirTurn', 'invited']);
  expect(outcome(await me.get('/players/me/games?awaiting=yes'))).toBe('422 invalid-request');
});
