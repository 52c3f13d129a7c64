import { outcome } from '../support/client.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const signupKey = 'open+sesame=';
const mailbox = useMailbox();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  SIGNUP_KEY: signupKey,
  INVITATIONS_NEED_ADDRESS: 'true',
  TRUST_PROXY: '127.0.0.1,10.0.0.1',
  RATE_LIMIT: '100000',
  QUOTA_PLAYERS_PER_HOUR: '8',
}));

const newPlayer = (more = {}) => service.newPlayer('Ada', { signupKey, ...more });

async function confirmedPlayer(email) {
  const player = await newPlayer({ email });
  await service
    .post('/players/confirm', { code: (await mailbox.waitFor(email, /Confirm/)).token })
    .expect(200);
  return player;
}

test('SIGNUP_KEY is needed to become a player, and not to take up an invitation', async () => {
  for (const given of [undefined, '', 'open+sesame'])
    expect(outcome(await service.post('/players', { name: 'Eve', signupKey: given }))).toBe('403 forbidden');

  const host = await confirmedPlayer('host@example.org');
  const game = await host.newGame({ seats: [{ name: 'Gran', email: 'gran@example.org' }] });
  const gran = service.as((await mailbox.waitFor('gran@example.org')).token);
  await gran.post(`/games/${game.id}/accept`).expect(200);
  await gran.roll(game);
});

describe('INVITATIONS_NEED_ADDRESS', () => {
  test('refuses every way to mail an address, for a host who has none confirmed', async () => {
    const email = 'bea@example.org';
    const seats = [{ name: 'Bea', email }, { name: 'Gus' }];
    const host = await confirmedPlayer('once@example.org');
    const waiting = await host.newGame({ seats: [...seats, { open: true }] });
    await mailbox.waitFor(email);
    const over = await host.newGame({ seats });
    const bea = service.as((await mailbox.waitFor(email, /./, 2)).token);
    await bea.post(`/games/${over.id}/accept`).expect(200);
    await host.post(`/games/${over.id}/abort`).expect(200);
    await host.patch('/players/me', { email: 'unconfirmed@example.org' }).expect(200);

    const attempts = [
      () => host.post('/games', { seats }),
      () => host.patch(`/games/${waiting.id}/seats/0`, { email: 'cy@example.org' }),
      () => host.patch(`/games/${waiting.id}/seats/2`, { name: 'Cy', email: 'cy@example.org' }),
      () => host.post(`/games/${waiting.id}/seats/0/link`),
      () => host.post(`/games/${over.id}/rematch`),
      () => bea.post(`/games/${over.id}/rematch`),
    ];
    for (const attempt of attempts) {
      const { status, body } = await attempt();
      expect([status, body.detail]).toEqual([403, expect.stringContaining('confirmed')]);
    }
    expect((await host.read('/players/me/games')).items).toHaveLength(2);
    await host.newGame();
  });

  test('lets such a host invite a player, who gets no mail of it', async () => {
    const { id } = await confirmedPlayer('di@example.org');
    const stranger = await newPlayer();
    await stranger.newGame({ name: 'Buy now', seats: [{ playerId: id }] });
    const friend = await confirmedPlayer('friend@example.org');
    await friend.newGame({ name: 'Sunday', seats: [{ playerId: id }] });
    // A mail of an earlier test's game may have been put off.
    service.clock.advance(3600);
    await drained(service);
    const invitations = mailbox.to('di@example.org').slice(1);
    expect(invitations.map(({ text }) => text)).toEqual([expect.stringContaining('Sunday')]);
  });
});

describe('behind a proxy', () => {
  test.each([
    ['IPv4', (port) => `192.0.2.1:${port}`, '192.0.2.1', '192.0.2.2:1'],
    ['IPv6', (port) => `[2001:db8:1::1]:${port}`, '2001:db8:1::1', '[2001:db8:2::1]'],
    ['two proxies', (port) => `192.0.2.3:${port}, 10.0.0.1:443`, '192.0.2.3', '192.0.2.4, 10.0.0.1:443'],
  ])('a visitor is known by their address, whatever the port: %s', async (_, withPort, bare, other) => {
    const signUp = (from) =>
      service.post('/players', { name: 'Ada', signupKey }).set('X-Forwarded-For', from);
    for (let port = 1; port <= 8; port++) await signUp(withPort(port)).expect(201);
    await signUp(withPort(9)).expect(429);
    await signUp(bare).expect(429);
    await signUp(other).expect(201);
  });

  test("its own Basic authorization counts as no token, and a token without 'Bearer' is still refused", async () => {
    const player = await newPlayer();
    const { id } = await player.newGame();
    await service.get(`/games/${id}`).auth('family', 'secret').expect(200);
    for (const request of [service.get('/players/me'), service.post(`/games/${id}/turns`)])
      expect((await request.auth('family', 'secret').expect(401)).body.detail).toMatch(/^This needs a token/);
    await service.get(`/games/${id}`).set('Authorization', player.token).expect(401);
  });
});
