import { outcome } from '../support/client.js';
import { jumps } from '../support/engine.js';
import { useService } from '../support/service.js';

const service = useService();
let host;
beforeAll(async () => (host = await service.newPlayer()));

const turnsOf = (game) => `/games/${game.id}/turns`;
const storedTurns = async (game) => (await service.read(turnsOf(game))).items;
const tally = (responses) =>
  responses.map(outcome).reduce((counts, each) => ({ ...counts, [each]: (counts[each] ?? 0) + 1 }), {});

/** The same request many times at once, over two instances. */
async function atOnce(times, token, send) {
  const clients = [service.as(token), (await service.secondInstance()).as(token)];
  return Promise.all(Array.from({ length: times }, (_, index) => send(clients[index % 2], index)));
}

test('a turn is answered with its moves, its sentence and where it can be read', async () => {
  const game = await host.newGame({ board: { jumps: jumps({ 3: 22 }) }, script: [3] });
  const response = await service
    .as(game.seats[0].token)
    .post(turnsOf(game), { clientSeed: 'abc', expectedTurn: 1 })
    .expect(201);
  const { followUps, state, ...turn } = response.body;

  expect(turn).toEqual({
    gameId: game.id,
    number: 1,
    seat: 0,
    kind: 'roll',
    playedBy: 'player',
    clientSeed: 'abc',
    fromCell: 0,
    toCell: 22,
    rolls: [3],
    moves: [
      {
        dice: [3],
        roll: 3,
        fromCell: 0,
        landedCell: 3,
        toCell: 22,
        card: null,
        effects: [{ type: 'ladder', from: 3, to: 22 }],
      },
    ],
    text: 'Ann rolled 3 and climbed the ladder from 3 to 22.',
    playedAt: expect.stringMatching(/^\d{4}-.*\.\d{3}Z$/),
    hash: expect.stringMatching(/^[0-9a-f]{64}$/),
  });
  expect(followUps).toEqual([]);
  expect(state).toEqual({
    status: 'active',
    currentSeat: 1,
    awaitedSeats: [1],
    round: null,
    nextTurn: 2,
    cells: [22, 0],
    places: [null, null],
    winnerSeat: null,
    dueAt: null,
  });
  expect(await service.read(response.headers.location)).toEqual(turn);
});

test('the log is read a page at a time', async () => {
  const game = await host.newGame({ script: [1] });
  for (let turn = 0; turn < 4; turn++) await host.roll(game);
  const page = async (query) => {
    const { items, next } = await service.read(`${turnsOf(game)}?${query}`);
    return [items.map(({ number }) => number), next];
  };
  expect([await page('limit=2'), await page('limit=2&after=2'), await page('after=99999999999')]).toEqual([
    [[1, 2], 2],
    [[3, 4], null],
    [[], null],
  ]);
  for (const number of ['5', '0', '-1', 'x', '99999999999'])
    expect(outcome(await service.get(`${turnsOf(game)}/${number}`))).toBe('404 not-found');
});

test('a host with a seat plays a guest only by naming it', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { playerId: host.id }] });
  expect(game.yourSeats).toEqual([0, 1]);
  expect(outcome(await host.post(turnsOf(game)))).toBe('409 not-your-turn');
  expect([(await host.roll(game, { seat: 0 })).seat, (await host.roll(game)).seat]).toEqual([0, 1]);
});

test('refusals come in the promised order, and store nothing', async () => {
  const game = await host.newGame({ board: { size: 4 }, script: [1, 4] });
  const [ann, ben] = game.seats.map(({ token }) => service.as(token));
  const stranger = await service.newPlayer();
  const ask = async (client, body, key = 'fresh') =>
    outcome(await client.post(turnsOf(game), body).set('Idempotency-Key', key));

  expect(await ask(service.as('lp_wrong'), '{not json')).toBe('401 unauthenticated');
  expect(await ask(stranger, { expectedTurn: 'one' })).toBe('422 invalid-request');
  expect(await ask(stranger, { expectedTurn: 9 })).toBe('403 forbidden');
  expect(await ask(ben, { expectedTurn: 9 })).toBe('409 stale-turn');
  expect((await ben.post(turnsOf(game))).body).toMatchObject({
    code: 'not-your-turn',
    state: { currentSeat: 0, nextTurn: 1 },
  });
  expect(await storedTurns(game)).toEqual([]);

  expect(await ask(ann, {}, 'used')).toBe('201');
  expect(await ask(ben, {})).toBe('201');
  expect(await ask(ann, { expectedTurn: 9 }, 'used')).toBe('422 idempotency-key-reused');
  expect(await ask(ann, { expectedTurn: 9 })).toBe('409 game-over');
});

describe('an Idempotency-Key', () => {
  test('gets the same answer later, on another instance, after a restart and after the end', async () => {
    const game = await host.newGame({
      seats: [{ name: 'Ann' }, { name: 'Robo', bot: true }],
      deadline: { seconds: 3600 },
    });
    const first = await host
      .post(turnsOf(game), { clientSeed: 'a', seat: 0 })
      .set('Idempotency-Key', 'k 1')
      .expect(201);
    expect(first.headers['idempotent-replayed']).toBeUndefined();

    const repeat = async (client) => {
      const again = await client
        .as(host.token)
        .post(turnsOf(game), ' {"seat": 0, "clientSeed": "a"}')
        .set('Idempotency-Key', '"k 1"');
      expect([again.status, again.headers['idempotent-replayed'], again.headers.location]).toEqual([
        201,
        'true',
        first.headers.location,
      ]);
      expect(again.body).toEqual(first.body);
    };
    await repeat(await service.secondInstance());
    await host.roll(game);
    await host.post(`/games/${game.id}/abort`).expect(200);
    await service.restart();
    await repeat(service);
    expect(await storedTurns(game)).toHaveLength(5);
  });

  test('belongs to one caller and one game', async () => {
    const [game, other] = [await host.newGame(), await host.newGame()];
    const send = async (token, to) =>
      (await service.as(token).post(turnsOf(to)).set('Idempotency-Key', 'same')).body.number;
    expect([
      await send(game.seats[0].token, game),
      await send(game.seats[1].token, game),
      await send(host.token, game),
      await send(host.token, other),
    ]).toEqual([1, 2, 3, 1]);
  });

  test('makes one game, and gives its tokens again', async () => {
    const body = { seats: [{ name: 'Ann' }, { name: 'Ben' }] };
    const responses = await atOnce(10, host.token, (client) =>
      client.post('/games', body).set('Idempotency-Key', 'new game'),
    );
    expect(responses.map((response) => response.body)).toEqual(Array(10).fill(responses[0].body));
    expect(responses.filter(({ headers }) => !headers['idempotent-replayed'])).toHaveLength(1);
    await service.as(responses[9].body.seats[0].token).roll(responses[0].body);
    expect(
      outcome(await host.post('/games', { ...body, name: 'Other' }).set('Idempotency-Key', 'new game')),
    ).toBe('422 idempotency-key-reused');
  });

  test('is looked at before a new game is refused', async () => {
    const guest = await service.newPlayer();
    const body = { seats: [{ name: 'Ann' }, { playerId: guest.id }] };
    const create = (key, more) => host.post('/games', { ...body, ...more }).set('Idempotency-Key', key);
    const { id } = (await create('with a guest').expect(201)).body;
    await guest.delete('/players/me').expect(204);

    const repeat = await create('with a guest').expect(201).expect('Idempotent-Replayed', 'true');
    expect(repeat.body.id).toBe(id);
    expect(outcome(await create('with a guest', { boardId: 'none' }))).toBe('422 idempotency-key-reused');
    expect(outcome(await create('another key'))).toBe('422 invalid-request');
  });
});

describe('40 requests at once, over two instances', () => {
  const solo = { seats: [{ name: 'Ann' }], board: { size: 200 }, script: [1] };

  test.each([
    ['for the same seat', {}, () => [{}], { 201: 1, '409 not-your-turn': 39 }],
    ['for the same turn', solo, () => [{ expectedTurn: 1 }], { 201: 1, '409 stale-turn': 39 }],
    [
      'for the same turn, each with its own key',
      solo,
      (index) => [{ expectedTurn: 1 }, `key ${index}`],
      { 201: 1, '409 stale-turn': 39 },
    ],
    ['with the same key', solo, () => [{}, 'key'], { 201: 40 }],
  ])('%s store one turn', async (_name, setup, requestOf, outcomes) => {
    const game = await host.newGame(setup);
    const responses = await atOnce(40, game.seats[0].token, (client, index) => {
      const [body, key] = requestOf(index);
      return client.post(turnsOf(game), body).set(key ? { 'Idempotency-Key': key } : {});
    });
    const stored = await storedTurns(game);
    expect(tally(responses)).toEqual(outcomes);
    expect(stored).toHaveLength(1);
    for (const { body } of responses.filter(({ status }) => status === 201))
      expect(body.hash).toBe(stored[0].hash);
  });

  test('that each ask for a turn store 40, none twice', async () => {
    const game = await host.newGame(solo);
    const responses = await atOnce(40, host.token, (client) => client.post(turnsOf(game)));
    expect(responses.map(({ body }) => body.hash).sort()).toEqual(
      (await storedTurns(game)).map(({ hash }) => hash).sort(),
    );
    expect(await service.read(`/games/${game.id}/audit`)).toEqual({
      valid: true,
      turnsChecked: 40,
      problems: [],
    });
  });
});

test('a crowd at one game gets no one at another refused', async () => {
  const [crowded, quiet] = [
    await host.newGame({ board: { size: 1000 }, script: [1] }),
    await host.newGame({ script: [1] }),
  ];
  const crowd = Promise.all(Array.from({ length: 90 }, () => host.post(turnsOf(crowded))));
  for (let turn = 0; turn < 20; turn++) await host.roll(quiet);
  expect(tally(await crowd)).toEqual({ 201: 90 });
});

describe('manual dice', () => {
  const manual = { dice: { source: 'manual' }, rules: { bonusRolls: [6] } };

  test('are reported with the turn', async () => {
    const game = await host.newGame(manual);
    expect(await host.roll(game, { throws: [[6], [3]] })).toMatchObject({ rolls: [6, 3], toCell: 9 });
    expect((await service.read(`/games/${game.id}/audit`)).valid).toBe(true);
  });

  test.each([
    [undefined, /report what you threw/, 'throws-missing'],
    [[[6]], /earned another throw/, 'throw-earned-another'],
    [[[2], [3]], /ended with throw 1/, 'throws-too-many'],
    [[[7]], /cannot show/, 'throw-impossible'],
    [[[1, 2]], /lists 2 dice/, 'throw-miscounted'],
  ])('refuse the throws %j', async (throws, detail, reason) => {
    const { body } = await host.post(turnsOf(await host.newGame(manual)), { throws }).expect(422);
    expect(body.errors).toEqual([
      {
        code: 'invalid-value',
        pointer: '/throws',
        detail: expect.stringMatching(detail),
        reason,
        params: expect.any(Object),
      },
    ]);
  });

  test('are the only ones that take throws, and the server never throws them', async () => {
    const game = await host.newGame(manual);
    const seats = [{ name: 'Ann' }];
    const responses = [
      await host.post(turnsOf(await host.newGame()), { throws: [[1]] }),
      await host.post('/games', { ...manual, seats: [{ name: 'Robo', bot: true }] }),
      await host.post('/games', { ...manual, seats, deadline: { seconds: 60 } }),
      await host.patch(`/games/${game.id}`, { deadline: { seconds: 60, onMiss: 'roll' } }),
      await host.patch(`/games/${game.id}/seats/0`, { autopilot: true }),
    ];
    expect(responses.map(({ body }) => body.errors[0].pointer)).toEqual([
      '/throws',
      '/seats/0/bot',
      '/deadline/onMiss',
      '/deadline/onMiss',
      '/autopilot',
    ]);
  });
});
