import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outcome } from '../support/client.js';
import { readMail } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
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

/** The mail in the outbox folder, oldest first, once all that waits has been written. */
async function savedMail(address = undefined) {
  await drained(service);
  const folder = join(service.config().dataDir, 'outbox');
  const mails = await Promise.all(
    readdirSync(folder).map((name) => readMail(readFileSync(join(folder, name)))),
  );
  return mails.filter(({ to }) => address === undefined || to.text === address);
}

/** A player whose address is confirmed, by their own token if it `proves` the address. */
async function confirmed(name, email, proves = true) {
  const player = await service.newPlayer(name, { email });
  const { token: code } = (await savedMail(email)).findLast(({ subject }) => /Confirm/.test(subject));
  await (proves ? player : service).post('/players/confirm', { code }).expect(200);
  return player;
}

/** A game in play whose last seat was invited by an address. Gives the host, the seat's holder and the invitation too. */
async function invitedBy(email, name, host = undefined, others = [{ name: 'Ann' }, { name: 'Ben' }]) {
  host ??= await service.newPlayer();
  const game = await host.newGame({ seats: [...others, { name, email }] });
  const mail = (await savedMail(email)).find(({ text }) => text.includes(game.id));
  const holder = service.as(mail.token);
  await holder.post(`/games/${game.id}/accept`).expect(200);
  const seat = async () => (await service.read(`/games/${game.id}`)).seats.at(-1);
  return { host, holder, mail, seat, id: game.id };
}

describe('a seat that was invited by the address of a deleted player', () => {
  test('goes if their token proved it, with its saved mail, while the unsubscription stays', async () => {
    const email = 'odile@example.org';
    const player = await confirmed('Odile', email);
    const { host, mail, seat } = await invitedBy(email, 'Granny Weatherwax');
    await invitedBy(`jo.${email}`, 'Jo');
    await service.post(mail.unsubscribePath).expect(200);
    await player.delete('/players/me').expect(204);

    expect(await seat()).toMatchObject({ name: null, status: 'left' });
    expect(await everythingStored()).not.toMatch(/Odile|Weatherwax|,odile@/);
    expect((await savedMail()).map(({ text }) => text).join()).not.toMatch(/Odile|Weatherwax/);
    expect(await savedMail(`jo.${email}`)).not.toEqual([]);
    await host.newGame({ seats: [{ name: 'Again', email }] });
    expect(await savedMail(email)).toEqual([]);
  });

  test.each([
    ['its owner confirmed it by mistake', (email) => confirmed('Stranger', email, false)],
    [
      'another player has confirmed it too',
      (email) => confirmed('Parent', email).then(() => confirmed('Child', email)),
    ],
  ])('stays, and is not in their export, if %s', async (why, newPlayer) => {
    const email = `case${why.length}@example.org`;
    const player = await newPlayer(email);
    const { seat, mail } = await invitedBy(email, 'Gran');
    await service.post(`${mail.unsubscribePath}?scope=game`).expect(200);
    expect(await player.read('/players/me/export')).toMatchObject({ games: [], unsubscribedGameIds: [] });

    await player.delete('/players/me').expect(204);
    expect(await seat()).toMatchObject({ name: 'Gran', status: 'playing' });
    expect((await savedMail(email)).map(({ token }) => token)).toContain(mail.token);
  });

  test('stays if they have another seat in that game, as a parent has beside a child', async () => {
    const email = 'family@example.org';
    const parent = await confirmed('Mum', email);
    const { seat } = await invitedBy(email, 'Kit', parent, [{ name: 'Ann' }, { playerId: parent.id }]);
    await parent.delete('/players/me').expect(204);
    expect(await seat()).toMatchObject({ name: 'Kit', status: 'playing' });
  });
});

test.each([
  ['unanswered', null, false],
  ['declined', 'decline', false],
  ['accepted', 'accept', true],
])(
  'erasing a seat reaches its copy in a rematch unless that was accepted: %s',
  async (state, answer, stays) => {
    const [name, email] = [`Rosalind ${state}`, `${state}@example.org`];
    const { host, holder, id } = await invitedBy(email, name);
    await host.post(`/games/${id}/abort`).expect(200);
    const { body: rematch } = await holder.post(`/games/${id}/rematch`).expect(201);
    if (answer) await service.as(rematch.seats[1].token).post(`/games/${rematch.id}/${answer}`).expect(200);
    await drained(service);

    await holder.delete(`/games/${id}/seats/2`).expect(204);
    expect((await everythingStored()).includes(name)).toBe(stays);
    if (!stays) expect(await savedMail(email)).toEqual([]);
  },
);

test('a table is told truthfully that its host is gone', async () => {
  const [host, email] = [await service.newPlayer('J.Hieronymus'), 'table@example.org'];
  await invitedBy(email, 'Gran', host);
  await invitedBy(email, 'Gran', host, [{ open: true }]);
  const threads = async () => new Set((await savedMail(email)).map(({ references }) => references));
  const before = await threads();
  await host.delete('/players/me').expect(204);

  const texts = (await savedMail(email)).map(({ text }) => text.replace(/\s+/g, ' '));
  expect(await threads()).toEqual(before);
  expect(texts.filter((text) => text.includes('The host has deleted their account'))).toHaveLength(2);
  expect(texts.join()).not.toMatch(/changed the deadline|before it was played out|Hieronymus/);
});

test('a player sees that their mail is off, and a token that proved the address turns it on', async () => {
  const email = 'quiet@example.org';
  const [player, unproved] = [await confirmed('Quin', email), await confirmed('Other', email, false)];
  const [first, second] = [await invitedBy(email, 'Quin'), await invitedBy(email, 'Quin')];
  for (const path of [
    `${first.mail.unsubscribePath}?scope=game`,
    `${second.mail.unsubscribePath}?scope=game`,
    first.mail.unsubscribePath,
  ])
    await service.post(path).expect(200);
  expect(await unproved.read('/players/me')).toMatchObject({ unsubscribed: true, unsubscribedGameIds: [] });
  const refusal = await unproved.patch('/players/me', { resubscribe: 'all' }).expect(403);
  expect(refusal.body.reason).toBe('address-not-proved');

  const turnOn = async (resubscribe) => (await player.patch('/players/me', { resubscribe }).expect(200)).body;
  const before = (await savedMail(email)).length;
  expect(await turnOn(first.id)).toMatchObject({ unsubscribed: false, unsubscribedGameIds: [second.id] });
  expect((await savedMail(email)).slice(before).map(({ token }) => token)).toEqual([first.mail.token]);
  expect(await turnOn('all')).toMatchObject({ unsubscribed: false, unsubscribedGameIds: [] });
});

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

test.each([
  ['a newer engine', 'engine = 9', 'engine = 1'],
  ['no board', `board_id = 'gone'`, `board_id = 'standard'`],
  ['no pieces', `pieces = '[]'`, null],
])(
  'a game with %s does not stop an erasure, and keeps nothing of the person',
  async (why, damage, repair) => {
    const email = `unread${why.length}@example.org`;
    const [player, other] = [await confirmed('Ottoline', email), await service.newPlayer('Bystander')];
    const hosted = await player.newGame({
      name: 'Ottoline at home',
      metadata: { by: 'Ottoline' },
      seats: [{ playerId: player.id }, { name: 'Ann', externalId: 'Ottoline-1' }],
    });
    await player.post(`/games/${hosted.id}/messages`, { text: 'Ottoline here' }).expect(201);
    const declined = await other.newGame({ seats: [{ name: 'Ann' }, { playerId: player.id }] });
    await player.post(`/games/${declined.id}/decline`).expect(200);
    const invited = await invitedBy(email, 'Aunt Ottoline', other);
    const shared = await invitedBy(email, 'Little Wren', other, [{ playerId: player.id }]);
    const ids = [hosted.id, declined.id, invited.id, shared.id];
    const change = (assignment) =>
      service.sql(`UPDATE games SET ${assignment} WHERE id = ANY ($1::uuid[])`, ids);
    await drained(service);
    await change(damage);

    await player.delete('/players/me').expect(204);
    const stored = await everythingStored();
    expect(stored).not.toMatch(new RegExp(`Ottoline|${player.id}`));
    expect(stored).toMatch(/Little Wren/);
    expect((await savedMail()).map(({ text }) => text).join()).not.toMatch(/Aunt Ottoline/);
    expect(outcome(await invited.holder.get('/games'))).toBe('401 unauthenticated');
    if (!repair) return;
    await change(repair);
    expect(await invited.seat()).toMatchObject({ name: null });
    expect(await service.read(`/games/${hosted.id}/audit`)).toMatchObject({ valid: true });
    expect(await everythingShown(hosted)).toContain('Ann');
  },
);
