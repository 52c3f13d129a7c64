import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
let host, ben, cy;
beforeAll(async () => {
  [host, ben, cy] = [
    await service.newPlayer('Ada'),
    await service.newPlayer('Ben'),
    await service.newPlayer('Cy'),
  ];
});

const act = async (client, game, action, body = undefined) =>
  (await client.post(`/games/${game.id}/${action}`, body).expect(200)).body;
const refusal = async (client, game, action, body = undefined) =>
  outcome(await client.post(`/games/${game.id}/${action}`, body));
const seatsOf = ({ seats }) => seats.map(({ name, kind, status }) => `${name} ${kind} ${status}`);

test('a game waits until every seat is taken and accepted', async () => {
  const game = await host.newGame({
    seats: [{ playerId: host.id }, { playerId: ben.id }, { open: true }, { name: 'Robo', bot: true }],
  });
  expect(game).toMatchObject({ status: 'waiting', currentSeat: null, yourSeats: [0] });
  expect(seatsOf(game)).toEqual([
    'Ada player playing',
    'Ben player invited',
    'null open open',
    'Robo bot playing',
  ]);
  expect(await service.read(`/games/${game.id}/replay`)).toMatchObject({
    status: 'waiting',
    currentSeat: null,
  });
  expect([
    await refusal(host, game, 'turns'),
    await refusal(host, game, 'resign'),
    await refusal(ben, game, 'join'),
  ]).toEqual(['409 game-not-started', '409 game-not-started', '409 seat-unavailable']);

  expect(await act(cy, game, 'join')).toMatchObject({ status: 'waiting', yourSeats: [2] });
  expect(await refusal(await service.newPlayer(), game, 'join')).toBe('409 seat-unavailable');
  expect(await act(ben, game, 'accept')).toMatchObject({ status: 'active', currentSeat: 0, yourSeats: [1] });
  expect(await refusal(ben, game, 'decline')).toBe('409 game-already-started');
});

test("a declined seat becomes open, and a guest's token ends with it", async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { playerId: ben.id }] });
  const ann = service.as(game.seats[0].token);
  await act(ben, game, 'decline');
  expect(seatsOf(await act(ann, game, 'decline'))).toEqual(['null open open', 'null open open']);
  expect([await refusal(ann, game, 'accept'), await refusal(ben, game, 'accept')]).toEqual([
    '401 unauthenticated',
    '403 forbidden',
  ]);
});

test('twenty players joining the last open seat at once, over two instances, seat exactly one', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
  const instances = [service, await service.secondInstance()];
  const players = await Promise.all(
    Array.from({ length: 20 }, (_, index) => instances[index % 2].newPlayer(`P${index}`)),
  );
  const responses = await Promise.all(players.map((player) => player.post(`/games/${game.id}/join`)));

  expect(responses.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  expect((await service.read(`/games/${game.id}`)).seats[1].playerId).toBe(
    players[responses.findIndex(({ ok }) => ok)].id,
  );
});

test('the host can start with two seats ready, and the others are stored as forfeits', async () => {
  const game = await host.newGame({
    seats: [{ playerId: ben.id }, { name: 'Ann' }, { open: true }, { open: true }],
  });
  expect(await refusal(host, game, 'start')).toBe('409 game-not-started');
  await act(cy, game, 'join');

  expect(await act(host, game, 'start')).toMatchObject({ status: 'active', currentSeat: 1, nextTurn: 3 });
  expect((await service.read(`/games/${game.id}/turns`)).items).toMatchObject([
    { seat: 0, kind: 'forfeit', playedBy: 'host', text: 'The game started without Ben.' },
    { seat: 3, kind: 'forfeit', playedBy: 'host' },
  ]);
  expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);
});

test('an abort is a turn of no seat, also while waiting, and reveals the seed', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
  expect(await act(host, game, 'abort')).toMatchObject({
    status: 'aborted',
    endReason: 'host',
    serverSeed: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(await service.read(`/games/${game.id}/turns/1`)).toMatchObject({
    seat: null,
    kind: 'abort',
    playedBy: 'host',
  });
  expect([await refusal(host, game, 'abort'), await refusal(cy, game, 'join')]).toEqual([
    '409 game-over',
    '409 game-over',
  ]);
  expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);
});

test('a token that plays several seats names the one that resigns, once', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { name: 'Ben' }, { name: 'Cy' }] });
  expect(await refusal(host, game, 'resign')).toBe('422 invalid-request');
  expect(await act(host, game, 'resign', { seat: 1 })).toMatchObject({
    currentSeat: 0,
    seats: [{}, { status: 'left' }, {}],
  });
  expect(await refusal(host, game, 'resign', { seat: 1 })).toBe('409 seat-unavailable');
  expect(await act(service.as(game.seats[0].token), game, 'resign')).toMatchObject({
    endReason: 'last-seat',
    winnerSeat: 2,
  });
});

test("a guest's link can be replaced, and no GET shows a token", async () => {
  const game = await host.newGame();
  expect(game.seats[0].playUrl).toBe(`${service.url()}/play/${game.id}#${game.seats[0].token}`);
  const { seats } = await act(host, game, 'seats/0/link');
  expect(seats[1].token).toBeUndefined();
  expect([
    await refusal(service.as(game.seats[0].token), game, 'turns'),
    await refusal(service.as(seats[0].token), game, 'turns'),
  ]).toEqual(['401 unauthenticated', '201']);
  expect((await host.get(`/games/${game.id}`)).text).not.toMatch(/token|playUrl/);
});

test('an invitation can be mended until it is accepted, and only the host sees its address', async () => {
  const game = await host.newGame({
    seats: [{ name: 'Ann' }, { name: 'Gran', email: 'gran@example.org' }, { open: true }],
  });
  const mend = (seat, body) => host.patch(`/games/${game.id}/seats/${seat}`, body);
  expect(game.seats[1].token).toBeUndefined();
  expect((await mend(1, { email: 'Granny@example.org' })).body.seats[1]).toMatchObject({
    name: 'Gran',
    email: 'granny@example.org',
    status: 'invited',
  });
  expect([
    outcome(await mend(0, { email: 'other@example.org' })),
    outcome(await mend(2, { email: 'al@example.org' })),
    outcome(await mend(3, {})),
  ]).toEqual(['409 seat-unavailable', '422 invalid-request', '404 not-found']);
  expect((await mend(2, { name: 'Al', email: 'al@example.org' })).body.seats[2]).toMatchObject({
    kind: 'email',
    status: 'invited',
  });
  for (const reader of [service, cy, service.as(game.seats[0].token)])
    expect((await reader.get(`/games/${game.id}`)).text).not.toContain('example.org');
});

test('a rematch keeps the setup, rotates the seats and is made once', async () => {
  const setup = {
    name: 'Friday',
    metadata: { room: '7' },
    rules: { capture: true },
    boardId: 'milton-bradley',
  };
  const game = await host.newGame({
    ...setup,
    seats: [{ name: 'Ann' }, { name: 'Bo' }, { playerId: ben.id }],
  });
  const bo = service.as(game.seats[1].token);
  await act(ben, game, 'accept');
  expect(await refusal(bo, game, 'rematch')).toBe('409 game-not-over');
  await act(host, game, 'abort');

  const responses = await Promise.all(
    [bo, host, ben].map((client) => client.post(`/games/${game.id}/rematch`)),
  );
  const [forBo, forHost, forBen] = responses.map(({ body }) => body);
  const holdsTokens = ({ seats }) => seats.map(({ token }) => token !== undefined);
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect(forHost).toMatchObject({
    ...setup,
    id: forBo.id,
    hostId: host.id,
    nextTurn: 1,
    serverSeed: null,
    rematchId: null,
  });
  expect(forHost.commitment).not.toBe(game.commitment);
  expect(seatsOf(forBen)).toEqual(['Bo guest playing', 'Ben player invited', 'Ann guest playing']);
  expect([forBo, forHost, forBen].map(holdsTokens)).toEqual([
    [true, false, false],
    [true, false, true],
    [false, false, false],
  ]);
  expect((await service.read(`/games/${game.id}`)).rematchId).toBe(forBo.id);

  await act(ben, forBen, 'accept');
  expect(await refusal(bo, forBo, 'turns')).toBe('403 forbidden');
  await service.as(forBo.seats[0].token).roll(forBo);

  // A link that the host has replaced cannot be had back through the old game.
  await act(host, forBo, 'seats/0/link');
  expect(holdsTokens(await act(bo, game, 'rematch'))).toEqual([false, false, false]);
});

test('a rematch does not write again to an address that never answered', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { name: 'Gran', email: 'gran@example.org' }] });
  await act(host, game, 'abort');
  expect(seatsOf((await host.post(`/games/${game.id}/rematch`)).body)).toEqual([
    'null open open',
    'Ann guest playing',
  ]);
});

describe('characters', () => {
  const charactersOf = ({ seats }) => seats.map(({ character }) => character);
  const pick = (client, { id }, seat, character) => client.patch(`/games/${id}/seats/${seat}`, { character });

  test('seats get what they pick, and the others what is left, in pictures and the rematch too', async () => {
    const seats = [{ name: 'Ann' }, { name: 'Bo', character: 'fox' }, { name: 'Cy' }];
    const game = await host.newGame({ seats });
    expect(charactersOf(game)).toEqual(['frog', 'fox', 'panda']);

    const picture = async () => (await host.get(`/games/${game.id}/image.png`).expect(200)).body;
    const before = await picture();
    await pick(host.as(game.seats[2].token), game, 2, 'robot').expect(200);
    expect((await picture()).equals(before)).toBe(false);

    await act(host, game, 'abort');
    expect(charactersOf((await host.post(`/games/${game.id}/rematch`)).body)).toEqual([
      'fox',
      'robot',
      'frog',
    ]);
  });

  test('two seats never share one, not even by asking at once', async () => {
    const seats = ['Ann', 'Bo'].map((name) => ({ name, character: 'owl' }));
    expect((await host.post('/games', { seats }).expect(422)).body.errors).toMatchObject([
      { pointer: '/seats/1/character', reason: 'character-taken' },
    ]);
    const game = await host.newGame();
    const answers = await Promise.all([0, 1].map((seat) => pick(host, game, seat, 'owl')));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
  });

  test('the holder picks, and the host for a guest or a bot', async () => {
    const game = await host.newGame({
      seats: [{ playerId: ben.id }, { name: 'Gus' }, { name: 'Robo', bot: true }, { open: true }],
    });
    expect([
      outcome(await pick(host, game, 0, 'cat')),
      outcome(await pick(ben, game, 2, 'cat')),
      outcome(await pick(ben, game, 0, 'dragon')),
    ]).toEqual(['403 forbidden', '403 forbidden', '422 invalid-request']);
    await pick(ben, game, 0, 'cat').expect(200);
    await pick(host, game, 1, 'owl').expect(200);
    await pick(host, game, 2, 'pig').expect(200);
    expect(charactersOf(await act(cy, game, 'join'))).toEqual(['cat', 'owl', 'pig', 'octopus']);
  });

  test('a seat that was stored with none has the one at its number, which no other can take', async () => {
    const game = await host.newGame();
    await service.sql('UPDATE seats SET character_id = NULL WHERE game_id = $1::uuid', game.id);
    await pick(host, game, 0, 'frog').expect(422);
    expect(charactersOf(await host.read(`/games/${game.id}`))).toEqual(['fox', 'frog']);
  });
});
