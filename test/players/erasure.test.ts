import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

/** Every row of every table, as text. */
async function everythingStored() {
  const tables = await service.sql(
    "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public'",
  );
  const rows = [];
  for (const { name } of tables) rows.push(await service.sql(`SELECT t::text AS row FROM "${name}" t`));
  return JSON.stringify(rows);
}

async function everythingShown(game) {
  const paths = ['', '/turns', '/turns.csv', '/record', '/image.svg', '/image.txt'];
  return (await Promise.all(paths.map((path) => service.get(`/games/${game.id}${path}`).expect(200))))
    .map(({ text, body }) => text ?? body)
    .join();
}

test('a deleted player is resigned and appears nowhere, and their games still pass audit', async () => {
  const [leaver, other] = [
    await service.newPlayer('Xanthippe', { email: 'xanthippe@example.org' }),
    await service.newPlayer(),
  ];
  const [seat, guest] = [{ playerId: leaver.id }, { name: 'Ann' }];
  const finished = await leaver.newGame({
    name: "Xanthippe's game",
    metadata: { by: 'Xanthippe' },
    seats: [seat],
    board: { size: 4 },
  });
  await leaver.playOut(finished);
  const active = await leaver.newGame({ seats: [seat, guest, guest] });
  await leaver.roll(active);
  const invited = await other.newGame({ seats: [guest, seat] });
  const hosted = await leaver.newGame({ seats: [seat, { open: true }] });
  expect(await everythingStored()).toContain('Xanthippe');

  await leaver.delete('/players/me').expect(204);

  expect(await everythingStored()).not.toMatch(/xanthippe/i);
  expect([
    outcome(await leaver.get('/players/me')),
    outcome(await service.get(`/players/${leaver.id}`)),
  ]).toEqual(['401 unauthenticated', '404 not-found']);
  for (const game of [finished, active, invited, hosted]) {
    expect(await everythingShown(game)).not.toMatch(/xanthippe/i);
    expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);
  }
  expect(await service.read(`/games/${active.id}`)).toMatchObject({
    status: 'active',
    hostId: null,
    deadline: { seconds: 259_200, onMiss: 'skip' },
    seats: [{ name: null, playerId: null, status: 'left' }, {}, {}],
  });
  expect((await service.read(`/games/${invited.id}`)).seats[1].kind).toBe('open');
  expect((await service.read(`/games/${hosted.id}`)).status).toBe('aborted');
  await service.as(active.seats[1].token).roll(active);
});

test('a player who is deleted while joining and hosting leaves no seat that nobody can play', async () => {
  const host = await service.newPlayer();
  for (let round = 0; round < 10; round++) {
    const leaver = await service.newPlayer();
    const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
    const seats = [{ playerId: leaver.id }, { name: 'Ann' }];
    const responses = await Promise.all([
      leaver.delete('/players/me'),
      leaver.post(`/games/${game.id}/join`),
      leaver.post('/games', { seats }),
      host.post('/games', { seats }),
    ]);
    expect(responses.filter(({ status }) => status >= 500)).toEqual([]);
  }
  const orphans = `SELECT s.seat FROM seats s JOIN games g ON g.id = s.game_id
    WHERE s.kind = 'player' AND s.player_id IS NULL AND g.status IN ('waiting', 'active') AND g.pieces -> s.seat::int ->> 'status' = 'playing'`;
  expect(await service.sql(orphans)).toEqual([]);
});

test('a guest can erase their seat, during the game or after it', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame({ seats: [{ name: 'Quetzal' }, { name: 'Quokka' }] });
  await host.roll(game);
  for (const { seat, token } of game.seats)
    await service.as(token).delete(`/games/${game.id}/seats/${seat}`).expect(204);

  expect((await everythingStored()) + (await everythingShown(game))).not.toMatch(/Quetzal|Quokka/);
  expect((await host.newGame(await host.read(`/games/${game.id}`))).seats.map(({ kind }) => kind)).toEqual([
    'open',
    'open',
  ]);
  expect((await service.read(`/games/${game.id}/turns/2`)).text).toBe('Player 1 resigned.');
  expect(await service.read(`/games/${game.id}/audit`)).toEqual({
    valid: true,
    turnsChecked: 2,
    problems: [],
  });
});

test('no token is stored, and no token, seed or address is shown or logged before its time', async () => {
  const host = await service.newPlayer('Ada', { email: 'ada@example.org' });
  const game = await host.newGame();
  await host.roll(game);
  await service.get(`/nowhere?token=${host.token}`).expect(404);
  const [{ seed }] = await service.sql('SELECT server_seed AS seed FROM games WHERE id = $1::uuid', game.id);
  const [stored, shown, logged] = [
    await everythingStored(),
    await everythingShown(game),
    service.logLines.join(),
  ];

  expect(logged).toContain('/games/:id/turns');
  for (const token of [host.token, game.seats[0].token]) expect(stored).not.toContain(token);
  for (const secret of [host.token, game.seats[0].token, seed, 'ada@example.org'])
    expect(shown + logged).not.toContain(secret);
});
