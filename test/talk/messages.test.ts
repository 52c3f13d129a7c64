import { readdirSync, readFileSync } from 'node:fs';
import { ErasureService } from '../../src/accounts/erasure.service.js';
import { GameQueries, seatTokenOf } from '../../src/games/index.js';
import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();

const pathOf = (game) => `/games/${game.id}/messages`;
const say = (client, game, text) => client.post(pathOf(game), { text });
const heard = async (client, game) =>
  (await client.read(pathOf(game))).items.map(({ seat, text }) => `${seat}: ${text}`);

/** A host with no seat; a player, a guest and a person with only mail, who have all spoken; and an open seat if asked. */
async function table({ open = false, email = 'gran@example.org' } = {}) {
  const [host, ben] = [await service.newPlayer('Ada'), await service.newPlayer('Ben')];
  const game = await host.newGame({
    seats: [{ playerId: ben.id }, { name: 'Cy' }, { name: 'Gran', email }, ...(open ? [{ open }] : [])],
  });
  const stored = await service.part(GameQueries).require(game.id);
  const [cy, gran] = [1, 2].map((seat) => service.as(seatTokenOf(stored, stored.seats[seat])));
  for (const client of [ben, gran]) await client.post(`/games/${game.id}/accept`).expect(200);
  for (const client of [host, ben, cy, gran]) await say(client, game, 'Hello').expect(201);
  return { game, host, ben, cy, gran };
}

test('the table reads what was said, oldest first and a page at a time', async () => {
  const { game, ben, cy } = await table();
  const { body, headers } = await say(ben, game, ' <b>Mind</b> the 🐍 ').expect(201);
  expect(body).toEqual({
    id: expect.any(Number),
    seat: 0,
    text: '<b>Mind</b> the 🐍',
    postedAt: expect.any(String),
  });
  expect((await cy.read(headers.location)).items).toEqual([body]);

  const first = await cy.read(`${pathOf(game)}?limit=4`);
  expect(first.items.map(({ seat }) => seat)).toEqual([null, 0, 1, 2]);
  expect(await cy.read(`${pathOf(game)}?limit=4&after=${first.next}`)).toEqual({ items: [body], next: null });
});

test('nobody else reads or posts, though the game is public', async () => {
  const [host, invited, stranger] = await Promise.all([1, 2, 3].map(() => service.newPlayer()));
  const game = await host.newGame({
    visibility: 'public',
    seats: [{ playerId: invited.id }, { name: 'Cy' }],
  });
  const { cy: elsewhere } = await table();
  for (const [client, refusal] of [
    [service, '401 unauthenticated'],
    [invited, '403 forbidden'],
    [stranger, '403 forbidden'],
    [elsewhere, '403 forbidden'],
  ]) {
    expect([await client.get(pathOf(game)), await say(client, game, 'Hi')].map(outcome)).toEqual([
      refusal,
      refusal,
    ]);
  }
});

test('a message is one line of up to 500 characters', async () => {
  const { game, ben } = await table();
  await say(ben, game, '🐍'.repeat(500)).expect(201);
  for (const text of ['🐍'.repeat(501), '', '  ', 'one\ntwo', '\u202eturned', 7])
    expect(outcome(await say(ben, game, text))).toBe('422 invalid-request');
});

test('a seat has 50 a day, even if it sends them all at once', async () => {
  const { game, ben, cy } = await table();
  const answers = await Promise.all(Array.from({ length: 52 }, () => say(ben, game, 'Again')));
  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused.map(outcome)).toEqual(Array(3).fill('429 quota-exceeded'));
  expect(Number(refused[0].headers['retry-after'])).toBeGreaterThan(23 * 3600);
  await say(cy, game, 'Enough').expect(201);
  service.clock.advance(24 * 3600);
  await say(ben, game, 'Good morning').expect(201);
});

test('a message is taken back by its author or the host, and by nobody else', async () => {
  const { game, host, ben, cy, gran } = await table();
  const [hosts, bens, cys] = (await ben.read(pathOf(game))).items.map(({ id }) => `${pathOf(game)}/${id}`);
  for (const [client, path] of [
    [gran, bens],
    [ben, hosts],
    [await service.newPlayer(), bens],
  ])
    expect(outcome(await client.delete(path))).toBe('403 forbidden');
  await ben.delete(bens).expect(204);
  await host.delete(cys).expect(204);
  expect(await heard(cy, game)).toEqual(['null: Hello', '2: Hello']);

  const other = await table();
  for (const [client, path] of [
    [ben, bens],
    [ben, `${pathOf(game)}/first`],
    [other.host, hosts.replace(game.id, other.game.id)],
  ])
    expect(outcome(await client.delete(path))).toBe('404 not-found');
});

test("an Idempotency-Key posts once, and is its author's own", async () => {
  const { game, ben, cy } = await table();
  const send = (client, text) => say(client, game, text).set('Idempotency-Key', 'one');
  const answers = await Promise.all([1, 2, 3].map(() => send(ben, 'Again').expect(201)));
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect(answers.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(2);
  expect(outcome(await send(ben, 'Other words'))).toBe('422 idempotency-key-reused');
  await send(cy, 'Again').expect(201);
  expect((await heard(ben, game)).slice(4)).toEqual(['0: Again', '1: Again']);
});

describe('no secret is stored, or left stored by the migration', () => {
  const token = 'lps_Zk3-vQ9_x1TbN0aLr7YcWm2HsE5uJd8GfPo4KiB6nXA';
  const link = `https://play.example.org/play/019b6a2e-7c11-7000-8000-5d2f0c3a9e41#${token}`;
  const code = 'AZtqLnwRcACAAF0vDDqeQWx9-k3Jd8GfPo4KiB6nXA_Zk3vQ9x1TbN0aLr7YcWm2';
  const scanned = `https://eur01.safelinks.example.com/?url=${encodeURIComponent(link)}&data=05%7C02%7Cgran%40example.org`;
  const SECRETS = [
    token,
    token.replace('lps', 'lp'),
    `token${token.replace('lps', 'lpc')}`,
    link,
    `<${link}>`,
    ...[69, 70, 71, 72, 90, 112].map((at) => `${link.slice(0, at)} ${link.slice(at)}`),
    `${link.slice(0, 80)} > ${link.slice(80)}`,
    encodeURIComponent(encodeURIComponent(link)).replaceAll('_', '%255F'),
    scanned,
    scanned.replace(/.{72}/g, '$& '),
    `https://urldefense.example.com/v2/url?u=https-3A__play.example.org_play_1-23${token.replaceAll('-', '-2D').replaceAll('_', '-5F')}&d=Dw`,
    `https://urldefense.example.com/v3/__${link.replace('#', '*')}__;Iw!!`,
    `https://scan.example.com/?d=example.org&u=${btoa(link)}`,
    'https://protect.example.com/s/Xy12AbCdEf?domain=play.example.org',
    `https://play.example.org/unsubscribe/${code.slice(0, 40)} ${code.slice(40)}`,
    code,
    `games+${'0a'.repeat(16)}@example.org`,
    `whsec_${btoa('x'.repeat(32))}`,
  ];
  const HARMLESS = [
    'help_me up the ladder, and I will help_you too',
    `Watch ${link.split('#')[0]} or https://example.org/how-to-win-at-snakes-and-ladders?page=2`,
    `My receipt is 12:${'0f'.repeat(32)}`,
    'Write to gran+games@example.org, or unsubscribe',
    `N${'o'.repeat(99)}`,
  ];
  const said = [...SECRETS.map((secret) => `See ${secret} please`), ...HARMLESS];
  const kept = [...SECRETS.map(() => 'See […] please'), ...HARMLESS];

  test('by the API', async () => {
    const { game, ben } = await table();
    for (const text of said) await say(ben, game, text).expect(201);
    expect((await ben.read(`${pathOf(game)}?limit=50`)).items.slice(4).map(({ text }) => text)).toEqual(kept);
  });

  test('by the API, of a race', async () => {
    const { game, ben } = await table();
    const { body } = await (await service.newPlayer()).post('/races', { name: 'Spring' });
    for (const secret of [
      body.moderatorToken,
      body.moderatorUrl,
      body.joinUrl,
      encodeURIComponent(body.joinUrl),
    ])
      expect((await say(ben, game, `See ${secret} please`)).body.text).toBe('See […] please');
  });

  test('from before', async () => {
    const { game, ben } = await table();
    for (const text of said)
      await service.sql(
        'INSERT INTO messages (game_id, seat, text, posted_at) VALUES ($1::uuid, 0, $2, now())',
        game.id,
        text,
      );
    const folder = readdirSync('prisma/migrations').find((name) => name.endsWith('_talk_without_secrets'));
    const migration = readFileSync(`prisma/migrations/${folder}/migration.sql`, 'utf8');
    await service.sql(migration.slice(migration.indexOf('UPDATE')));
    expect((await ben.read(`${pathOf(game)}?limit=50`)).items.slice(4).map(({ text }) => text)).toEqual(kept);
  });
});

test('talk changes neither the record nor the outbox', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame();
  await host.roll(game);
  const { text: record } = await service.get(`/games/${game.id}/record`);
  await say(host, game, 'Well played').expect(201);
  expect((await service.get(`/games/${game.id}/record`)).text).toBe(record);
  expect(await service.sql('SELECT topic FROM outbox WHERE game_id = $1::uuid', game.id)).toEqual([]);
});

describe('messages go with their author', () => {
  const at = ({ game }, rest) => `/games/${game.id}/${rest}`;
  const abort = (made) => made.host.post(at(made, 'abort')).expect(200);

  test.each([
    ['a player who is erased', 0, {}, ({ ben }) => ben.delete('/players/me')],
    [
      'a player who is erased after the game',
      0,
      {},
      (made) => abort(made).then(() => made.ben.delete('/players/me')),
    ],
    ['a player who erases the seat', 0, {}, (made) => made.ben.delete(at(made, 'seats/0'))],
    ['a host with no seat who is erased', null, {}, ({ host }) => host.delete('/players/me')],
    ['a person with only mail who leaves', 2, {}, (made) => made.gran.delete(at(made, 'seats/2'))],
    [
      'an address that is erased',
      2,
      { email: 'x@example.org' },
      () => service.part(ErasureService).eraseAddress('x@example.org'),
    ],
    ['a seat that declines', 2, { open: true }, (made) => made.gran.post(at(made, 'decline'))],
    ['a seat that the host takes back', 0, { open: true }, (made) => made.host.delete(at(made, 'seats/0'))],
  ])('%s', async (_name, seat, options, remove) => {
    const made = await table(options);
    await remove(made);
    const others = [null, 0, 1, 2].filter((other) => other !== seat);
    expect(await heard(made.cy, made.game)).toEqual(others.map((other) => `${other}: Hello`));
  });

  test('but stay through a resignation and a new link, and an erased seat can say no more', async () => {
    const made = await table();
    const { game, host, ben, cy } = made;
    await ben.post(at(made, 'resign')).expect(200);
    await host.post(at(made, 'seats/2/link')).expect(200);
    expect(await heard(ben, game)).toHaveLength(4);
    await cy.delete(at(made, 'seats/1')).expect(204);
    expect((await say(cy, game, 'Boo')).status).toBeGreaterThan(400);
    expect(await heard(host, game)).toEqual(['null: Hello', '0: Hello', '2: Hello']);
  });
});
