import { DeliveryStatus } from '../../src/channels/mail/delivery-status.js';
import { GameEditor, GameQueries, pendingSeatTokenOf, seatTokenOf } from '../../src/games/index.js';
import { GameReader } from '../../src/games/storage/game-reader.js';
import { GameWriter } from '../../src/games/storage/game-writer.js';
import { TurnsService } from '../../src/games/turns/turns.service.js';
import { tokenHash } from '../../src/access/index.js';
import { BanService } from '../../src/moderation/index.js';
import { outcome } from '../support/client.js';
import { readEvents } from '../support/event-reader.js';
import { useEventLog } from '../support/events.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService();
const events = useEventLog(service);
let host;
beforeAll(async () => {
  host = await service.newPlayer();
  await service.sql("UPDATE players SET channels = '{mail}'");
});

const DAY = 86_400;
const gran = { name: 'Gran', email: 'gran@example.org' };
/** The clients that a seat's mailed links would give: its own, and that of a pending address. */
async function linksOf({ id }, seat) {
  const game = await service.part(GameQueries).require(id);
  return [seatTokenOf, pendingSeatTokenOf].map((tokenOf) => service.as(tokenOf(game, game.seats[seat])));
}

describe('externalId', () => {
  const seats = [
    { name: 'Ann', externalId: 'U1' },
    { name: 'Ben', externalId: 'U2' },
  ];

  test('is for the host alone, plays its seat, follows into a rematch and goes with the seat', async () => {
    const game = await host.newGame({ seats });
    const path = `/games/${game.id}`;
    const ann = service.as(game.seats[0].token);
    const idsIn = ({ seats }) => seats.map(({ externalId }) => externalId);
    expect([idsIn(game), idsIn(await ann.read(path))]).toEqual([
      ['U1', 'U2'],
      [undefined, undefined],
    ]);

    const play = async (who, body) => outcome(await who.post(`${path}/turns`, body));
    expect([
      await play(ann, { externalId: 'U1' }),
      await play(host, { externalId: 'U2' }),
      await play(host, { externalId: 'U3' }),
      await play(host, { externalId: 'U1', seat: 1 }),
      await play(host, { externalId: 'U1' }),
    ]).toEqual(['403 forbidden', '409 not-your-turn', '422 invalid-request', '422 invalid-request', '201']);

    await host.post(`${path}/abort`);
    expect(idsIn((await host.post(`${path}/rematch`)).body)).toEqual(['U2', 'U1']);
    await ann.delete(`${path}/seats/0`).expect(204);
    expect(idsIn(await host.read(path))).toEqual([undefined, 'U2']);
  });

  test.each([[[seats[0], seats[0]]], [[seats[0], { open: true, externalId: 'U2' }]]])(
    'must name one person: %j',
    async (seats) => {
      expect((await host.post('/games', { seats })).body.errors).toMatchObject([
        { pointer: '/seats/1/externalId' },
      ]);
    },
  );
});

test('the host gives an open seat to a guest, and renames a guest', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
  const path = `/games/${game.id}/seats/1`;
  const { body } = await host.patch(path, { name: 'Gus', externalId: 'U7' }).expect(200);
  expect(body).toMatchObject({
    status: 'active',
    seats: [{}, { kind: 'guest', name: 'Gus', externalId: 'U7' }],
  });
  const gus = service.as(body.seats[1].token);
  expect(outcome(await gus.patch(path, { name: 'King Gus' }))).toBe('403 forbidden');
  await host.patch(path, { name: 'Gustav' }).expect(200);
  expect(await gus.read(`/games/${game.id}`)).toMatchObject({
    yourSeats: [1],
    seats: [{}, { name: 'Gustav' }],
  });
});

test("a host's roll for a guest who is elsewhere is told, and is outside the hashes", async () => {
  const game = await host.newGame();
  const turn = await host.roll(game, { onBehalf: true });
  expect(turn).toMatchObject({
    playedBy: 'player',
    onBehalf: true,
    text: expect.stringMatching(/^The host threw the dice for Ann\. Ann rolled/),
  });
  expect(turn).toMatchObject(await service.read(`/games/${game.id}/turns/1`));
  expect((await service.get(`/games/${game.id}/record`)).text).not.toContain('onBehalf');
  expect(
    outcome(await service.as(game.seats[1].token).post(`/games/${game.id}/turns`, { onBehalf: true })),
  ).toBe('422 invalid-request');
});

test('PATCH changes the name, metadata and visibility, but makes public only what nobody else has accepted', async () => {
  const ben = await service.newPlayer('Ben');
  const game = await host.newGame({
    name: 'Old',
    seats: [{ playerId: host.id }, { playerId: ben.id }, { open: true }],
  });
  const path = `/games/${game.id}`;
  const changes = { name: 'New', metadata: { league: 'winter' }, visibility: 'public' };
  await host.patch(path, changes).expect(200);
  expect(await service.read(path)).toMatchObject(changes);
  expect(outcome(await ben.patch(path, { name: 'Mine' }))).toBe('403 forbidden');

  await ben.post(`${path}/accept`).expect(200);
  await host.patch(path, await host.read(path)).expect(200);
  await host.patch(path, { visibility: 'unlisted', name: null }).expect(200);
  expect(outcome(await host.patch(path, { visibility: 'public' }))).toBe('409 seat-unavailable');
  expect(await service.read(path)).toMatchObject({
    name: null,
    visibility: 'unlisted',
    metadata: changes.metadata,
  });
});

test('startedAt and endedAt are set as they happen, and events are numbered as they do', async () => {
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
  expect(game).toMatchObject({ startedAt: null, endedAt: null });
  service.clock.advance(60);
  const { body: started } = await (await service.newPlayer('Ben')).post(`/games/${game.id}/join`);
  expect(Date.parse(started.startedAt) - Date.parse(game.createdAt)).toBeGreaterThanOrEqual(60_000);
  await host.post(`/games/${game.id}/abort`);
  const { playedAt } = await service.read(`/games/${game.id}/turns/1`);
  expect(await service.read(`/games/${game.id}`)).toMatchObject({
    startedAt: started.startedAt,
    endedAt: playedAt,
  });
  const types = ['seat.joined', 'game.started', 'turn.awaiting', 'turn.played', 'game.finished'];
  await events.expect(
    game,
    undefined,
    types.map((type, index) => ({ type, sequence: index + 1 })),
  );
});

test('joinable keeps the waiting games that have an open seat and none of yours', async () => {
  const ben = await service.newPlayer('Ben');
  const make = (...seats) => host.newGame({ visibility: 'public', seats });
  const open = await make({ name: 'Ann' }, { open: true });
  const joined = await make({ open: true }, { open: true });
  await make({ name: 'Ann' }, gran);
  await ben.post(`/games/${joined.id}/join`).expect(200);
  const lobby = async (who) => (await who.read('/games?joinable=true')).items.map(({ id }) => id);
  expect([await lobby(ben), await lobby(service)]).toEqual([[open.id], [joined.id, open.id]]);
});

test('the host is told who declined and who has not answered, and can take a seat back', async () => {
  const [ben, cy] = [await service.newPlayer('Ben'), await service.newPlayer('Cy')];
  const game = await host.newGame({ seats: [{ playerId: ben.id }, { playerId: cy.id }, gran] });
  const path = `/games/${game.id}`;
  await ben.post(`${path}/decline`).expect(200);
  await cy.post(`${path}/accept`).expect(200);
  service.clock.advance(3 * DAY);
  await events.expect(game, 'seat.unanswered', [{ seat: 2 }]);
  expect(events.of(game, 'seat.declined')).toMatchObject([{ seat: 0 }]);
  expect((await host.read(path)).seats[0].declinedBy).toBe('Ben');
  expect(JSON.stringify(await cy.read(path))).not.toContain('Ben');
  await ben.delete('/players/me').expect(204);
  expect(JSON.stringify(await host.read(path))).not.toContain('Ben');

  expect(outcome(await cy.delete(`${path}/seats/2`))).toBe('403 forbidden');
  await host.delete(`${path}/seats/1`).expect(204);
  await events.expect(game, 'seat.removed', [{ seat: 1, playerId: cy.id }]);
  expect((await service.read(path)).seats[1].status).toBe('open');
});

describe("an accepted seat's address", () => {
  async function failedSeat() {
    const game = await host.newGame({ seats: [{ name: 'Ann' }, gran] });
    const path = `/games/${game.id}`;
    await (await linksOf(game, 1))[0].post(`${path}/accept`).expect(200);
    const change = (email) => host.patch(`${path}/seats/1`, { email });
    expect(outcome(await change('new@example.org'))).toBe('409 seat-unavailable');
    for (let twice = 0; twice < 2; twice++)
      await service.part(DeliveryStatus).report(game.id, { seat: 1, linkVersion: 0 }, 'refused');
    await change('new@example.org').expect(200);
    return { game, path, change, seat: async () => (await host.read(path)).seats[1] };
  }

  test('can be changed once its mail has failed, and the new link ends the old', async () => {
    const { game, path, seat } = await failedSeat();
    expect(await seat()).toMatchObject({ email: gran.email, pendingEmail: 'new@example.org' });
    await events.expect(game, 'seat.address-changed', [{ seat: 1 }]);
    expect(events.of(game, 'seat.mail-failed')).toHaveLength(1);
    const [old, fresh] = await linksOf(game, 1);
    expect((await fresh.read(path)).yourSeats).toEqual([1]);
    expect(await seat()).toMatchObject({ email: 'new@example.org', mailStatus: 'sent' });
    expect(outcome(await old.get(path))).toBe('401 unauthenticated');
  });

  test('stays if the old link is used first, and the new link never comes back', async () => {
    const { game, path, seat, change } = await failedSeat();
    const [old, fresh] = await linksOf(game, 1);
    await host.roll(game);
    await old.roll(game);
    expect(await seat()).toMatchObject({ email: gran.email });
    expect(await seat()).not.toHaveProperty('pendingEmail');
    expect(outcome(await host.post(`${path}/seats/1/link`))).toBe('409 seat-unavailable');
    await change('other@example.org').expect(200);
    expect(outcome(await fresh.get(path))).toBe('401 unauthenticated');
    await old.get(path).expect(200);
  });

  test('stays once the game is over, and the new link earns nothing in a rematch', async () => {
    const { game, path, seat } = await failedSeat();
    const [old, fresh] = await linksOf(game, 1);
    await host.post(`${path}/abort`).expect(200);
    expect(outcome(await fresh.post(`${path}/rematch`))).toBe('401 unauthenticated');
    expect(await seat()).toMatchObject({ email: gran.email });
    await old.post(`${path}/rematch`).expect(201);
  });

  test('stays if its holder plays by a proved address', async () => {
    const { game, seat } = await failedSeat();
    await host.roll(game);
    const caller = { kind: 'player', id: (await service.newPlayer('Gran')).id, provedEmail: gran.email };
    const reading = await service.part(GameReader).read(game.id);
    await service.part(TurnsService).play({ gameId: game.id, caller, reading }, {});
    expect(await seat()).not.toHaveProperty('pendingEmail');
  });
});

describe('a right is checked in the write that uses it', () => {
  test('a token that ends between the read and the write changes nothing', async () => {
    const game = await host.newGame();
    const caller = { kind: 'seat', gameId: game.id, seat: 0, tokenHash: tokenHash(game.seats[0].token) };
    await host.post(`/games/${game.id}/seats/0/link`).expect(200);
    const edit = jest.fn();
    await expect(service.part(GameEditor).changeAs(caller, game.id, edit)).rejects.toMatchObject({
      code: 'unauthenticated',
    });
    expect(edit).not.toHaveBeenCalled();
  });

  test('a declining token never evicts the next occupant', async () => {
    for (let race = 0; race < 15; race++) {
      const game = await host.newGame({ seats: [gran, { open: true }] });
      const path = `/games/${game.id}`;
      const [old] = await linksOf(game, 0);
      await Promise.all([
        host.patch(`${path}/seats/0`, { name: 'Next', email: 'next@example.org' }),
        old.post(`${path}/decline`),
      ]);
      expect((await service.read(path)).seats[0].name).toBe('Next');
    }
  });

  test('an erasure that races a rematch leaves no address behind', async () => {
    for (let race = 0; race < 10; race++) {
      const email = `racer${race}@example.org`;
      const racer = await service.newPlayer('Racer');
      await service.sql(
        'UPDATE players SET email = $1, email_confirmed_at = now() WHERE id = $2::uuid',
        email,
        racer.id,
      );
      await service.sql('UPDATE tokens SET proved_email_version = 0 WHERE player_id = $1::uuid', racer.id);
      await service.sql('UPDATE tokens SET proved_email_version = 0 WHERE player_id = $1::uuid', racer.id);
      const game = await host.newGame({ seats: [{ name: 'Ann' }, { name: 'Racer', email }] });
      await (await linksOf(game, 1))[0].post(`/games/${game.id}/accept`);
      await host.post(`/games/${game.id}/abort`);
      await Promise.all([racer.delete('/players/me'), host.post(`/games/${game.id}/rematch`)]);
      expect(await service.sql('SELECT seat FROM seats WHERE email = $1', email)).toEqual([]);
    }
  });
});

describe('a public game', () => {
  const named = ({ seats }) => seats.map(({ name }) => name);

  test('shows who is invited only to the host and that seat, until they accept', async () => {
    const [owner, yann, zoe] = [
      await service.newPlayer('Oda'),
      await service.newPlayer('Yannick'),
      await service.newPlayer('Zoraida'),
    ];
    const game = await owner.newGame({
      visibility: 'public',
      seats: [
        { playerId: owner.id },
        { playerId: yann.id },
        { playerId: zoe.id },
        { name: 'Zebedee', email: 'z@example.org' },
      ],
    });
    const path = `/games/${game.id}`;
    expect(named(game)).toEqual(['Oda', 'Yannick', 'Zoraida', 'Zebedee']);
    expect(named(await service.read(path))).toEqual(['Oda', null, null, null]);
    expect(named(await zoe.read(path))).toEqual(['Oda', null, 'Zoraida', null]);
    await yann.post(`${path}/accept`).expect(200);
    const stream = await readEvents(`${service.url()}${path}/events`);
    await owner.post(`${path}/start`).expect(200);
    await owner.roll(game);
    await eventually(() => expect(stream.of('turn')).toHaveLength(3));
    stream.close();

    const files = ['', '/turns', '/turns/1', '/record', '/turns.csv', '/image.svg'].map(
      (rest) => path + rest,
    );
    const shown = [JSON.stringify(stream.events)];
    for (const url of [...files, '/games', '/players/me/games', '/players/me/export']) {
      const { text, body } = await yann.get(url).expect(200);
      shown.push(text ?? String(body));
    }
    for (const text of shown) expect(text).not.toMatch(new RegExp(`Zoraida|Zebedee|${zoe.id}`));
    expect(shown.filter((text) => text.includes('Yannick')).length).toBeGreaterThanOrEqual(6);
  });

  test("does not show a seat's next invitation on the stream of its last holder", async () => {
    const game = await host.newGame({ visibility: 'public', seats: [{ name: 'Gus' }, { open: true }] });
    const path = `/games/${game.id}`;
    const stream = await readEvents(`${service.url()}${path}/events`, {
      authorization: `Bearer ${game.seats[0].token}`,
    });
    await service.as(game.seats[0].token).post(`${path}/decline`).expect(200);
    await host.patch(`${path}/seats/0`, { name: 'Zebedee', email: 'z@example.org' }).expect(200);
    await eventually(() =>
      expect(stream.of('game').at(-1).seats[0]).toMatchObject({ status: 'invited', name: null }),
    );
    stream.close();
  });
});

test.each([
  [
    'making a game',
    'insert',
    (player) => player.post('/games', { seats: [{ name: 'Gus' }, { open: true }] }),
  ],
  ['joining one', 'update', (player, game) => player.post(`/games/${game.id}/join`)],
])('a ban that lands while its player is %s stops that too', async (_name, method, act) => {
  const player = await service.newPlayer();
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { open: true }] });
  const writer = service.part(GameWriter);
  const write = writer[method].bind(writer);
  const spy = jest.spyOn(writer, method).mockImplementationOnce(async (...change) => {
    await service.part(BanService).ban(player.id);
    return write(...change);
  });
  expect(outcome(await act(player, game))).toBe('401 unauthenticated');
  spy.mockRestore();
  expect(await service.sql('SELECT 1 FROM games WHERE host_id = $1::uuid', player.id)).toEqual([]);
  expect(await service.sql('SELECT 1 FROM seats WHERE player_id = $1::uuid', player.id)).toEqual([]);
});
