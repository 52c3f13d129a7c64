import { Housekeeping } from '../../src/platform/housekeeping.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { drained } from '../support/outbox.js';
import { useReceivers, verifySignature } from '../support/receiver.js';
import { useService } from '../support/service.js';

const newReceiver = useReceivers();

async function listener(service, answer = undefined, events = undefined) {
  const receiver = await newReceiver(answer);
  const player = await service.newPlayer();
  const { body: webhook } = await player.post('/webhooks', { url: receiver.url, events }).expect(201);
  const path = `/webhooks/${webhook.id}`;
  const log = async () => (await player.read(`${path}/deliveries`)).items;
  return { receiver, player, webhook, path, log };
}

describe('with private addresses allowed', () => {
  const service = useService({ WEBHOOK_ALLOW_PRIVATE: 'true', RATE_LIMIT: '100000' });
  const types = ({ events }) => events.map(({ type, data }) => `${type} ${data.seat ?? ''}`.trim());
  const logged = (log, count) =>
    eventually(async () => {
      const items = await log();
      expect(items).toHaveLength(count);
      return items;
    });

  afterEach(async () => {
    await service.sql('UPDATE games SET wake_at = NULL');
    await service.sql('DELETE FROM outbox');
  });

  test('a webhook shows its secret once, and is no one else’s to see', async () => {
    const { player, webhook, path } = await listener(service);
    const { secret, ...shown } = webhook;
    expect(secret).toMatch(/^whsec_[\w+/]{43}=$/);
    expect(await player.read('/webhooks')).toEqual({ items: [shown], next: null });
    expect(await player.read(path)).toEqual(shown);

    const other = await service.newPlayer();
    for (const ask of [
      () => other.get(`${path}/deliveries`),
      () => other.post(`${path}/test`),
      () => other.delete(path),
    ])
      await ask().expect(404);
    await player.delete(path).expect(204);
    await player.get(path).expect(404);
  });

  test.each([
    [{ url: 7 }, '/url'],
    [{ url: 'ftp://127.0.0.1/' }, '/url'],
    [{ url: 'http://127.0.0.1/a\r\nb' }, '/url'],
    [{ url: 'http://127.0.0.1/', events: [] }, '/events'],
    [{ url: 'http://127.0.0.1/', events: ['turn.undone'] }, '/events'],
  ])('%j is refused', async (body, pointer) => {
    const { body: problem } = await (await service.newPlayer()).post('/webhooks', body).expect(422);
    expect(problem.errors[0].pointer).toBe(pointer);
  });

  test('a player has 5 at most, however they are asked for', async () => {
    const { player, receiver } = await listener(service);
    const asked = Array.from({ length: 6 }, (_, n) => player.post('/webhooks', { url: receiver.url + n }));
    const answers = (await Promise.all(asked)).map(outcome).sort();
    expect(answers).toEqual([...Array(4).fill('201'), ...Array(2).fill('429 quota-exceeded')]);
  });

  test('a webhook with a gameId hears of that game alone, which must be its player’s', async () => {
    const [host, stranger, receiver] = [
      await service.newPlayer(),
      await service.newPlayer(),
      await newReceiver(),
    ];
    const [game, other] = [await host.newGame(), await host.newGame()];
    const asked = { url: receiver.url, gameId: game.id.toUpperCase(), events: ['turn.played'] };
    expect((await host.post('/webhooks', asked).expect(201)).body.gameId).toBe(game.id);
    await host.roll(other);
    await host.roll(game);
    await drained(service);
    expect(receiver.events.map(({ data }) => data.gameId)).toEqual([game.id]);

    for (const gameId of [game.id, host.id])
      expect((await stranger.post('/webhooks', { gameId }).expect(422)).body.errors).toMatchObject([
        { pointer: '/gameId', reason: 'webhook-game-not-yours' },
      ]);
  });

  test('an address is refused a second time for the same games', async () => {
    const [host, { url }] = [await service.newPlayer(), await newReceiver()];
    const [a, b] = [(await host.newGame()).id, (await host.newGame()).id];
    const ask = async (body) => (await host.post('/webhooks', body)).body.errors?.[0].reason ?? 'made';
    const twice = await Promise.all([ask({ url, gameId: a }), ask({ url, gameId: a })]);
    expect(twice.sort()).toEqual(['made', 'webhook-duplicate']);
    expect(await ask({ url: url.replace('http', 'HTTP'), format: 'slack' })).toBe('webhook-duplicate');
    expect([await ask({ url, gameId: b }), await ask({}), await ask({})]).toEqual(['made', 'made', 'made']);
  });

  test('each player hears, in order and signed, what concerns them', async () => {
    const [host, guest, stranger] = [
      await listener(service),
      await listener(service),
      await listener(service),
    ];
    const game = await host.player.newGame({
      seats: [{ name: 'Ann' }, { playerId: guest.player.id }],
      metadata: { channel: '42' },
    });
    await guest.player.post(`/games/${game.id}/accept`).expect(200);
    const { followUps, state, ...turn } = await host.player.roll(game);
    await host.player.post(`/games/${game.id}/turns`).expect(409);
    await drained(service);
    service.clock.advance(3 * 86400);
    await guest.receiver.waitFor('turn.reminder');
    await host.player.post(`/games/${game.id}/abort`).expect(200);
    await drained(service);

    const end = ['turn.played', 'game.finished'];
    expect(types(host.receiver)).toEqual(['game.started', 'turn.awaiting 0', 'turn.played', ...end]);
    // prettier-ignore
    expect(types(guest.receiver)).toEqual(['game.invited 1', 'game.started', 'turn.played', 'turn.awaiting 1', 'turn.reminder 1', ...end]);
    expect([stranger.receiver.events, followUps]).toEqual([[], []]);

    const played = await host.receiver.waitFor('turn.played');
    expect(JSON.parse(played.body)).toEqual({
      type: 'turn.played',
      timestamp: turn.playedAt,
      data: { gameId: game.id, sequence: 4, metadata: { channel: '42' }, state, turn },
    });
    for (const event of host.receiver.events) verifySignature(host.webhook.secret, event);
    expect(() => verifySignature(guest.webhook.secret, played)).toThrow('signature');
  });

  test('a failed event is tried under one id, with waits from 5 seconds to a day, for 7 days', async () => {
    const { receiver, player, webhook, log } = await listener(service, () => 500, ['game.finished']);
    await player.post(`/games/${(await player.newGame()).id}/abort`).expect(200);
    const waits = [5, 30, 300, 1800, ...[2, 5, 10, 14, 20, 24, 24].map((hours) => hours * 3600)];
    for (const [index, wait] of waits.entries()) {
      const [{ attemptedAt, retryAt }] = await logged(log, index + 1);
      const seconds = (Date.parse(retryAt) - Date.parse(attemptedAt)) / 1000;
      expect(seconds).toBeGreaterThanOrEqual(wait);
      expect(seconds).toBeLessThan(wait * 1.2 + 10);
      service.clock.advance(Math.max(0, (Date.parse(retryAt) - service.clock.now()) / 1000));
    }
    const [first] = receiver.events;
    expect((await logged(log, 12))[0]).toMatchObject({ messageId: first.id, attempt: 12, status: 500 });
    expect(receiver.events.map(({ id, body }) => id + body)).toEqual(Array(12).fill(first.id + first.body));
    verifySignature(webhook.secret, receiver.events[11]);

    service.clock.advance(6.5 * 86400);
    await drained(service);
    await service.part(Housekeeping).sweep();
    expect(await log()).toMatchObject([{ attempt: 12 }]);
  });

  test.each([
    ['seconds', () => '600'],
    ['a date', () => new Date(service.clock.now().getTime() + 602_000).toUTCString()],
  ])('Retry-After is honoured as %s', async (_, when) => {
    const slowDown = (_, response) => void response.writeHead(429, { 'retry-after': when() }).end();
    const { player, log } = await listener(service, slowDown, ['game.started']);
    await player.newGame();
    const [{ attemptedAt, retryAt }] = await logged(log, 1);
    expect(Date.parse(retryAt) - Date.parse(attemptedAt)).toBeGreaterThanOrEqual(600_000);
  });

  test('410 disables a webhook, so that its games queue nothing, until a test is accepted', async () => {
    const { receiver, player, path } = await listener(service, () => 410);
    const game = await player.newGame();
    await drained(service);
    expect(receiver.events).toHaveLength(1);
    expect((await player.read(path)).enabled).toBe(false);

    const jobsEver = async () =>
      (await service.sql('SELECT last_value::int FROM outbox_id_seq'))[0].last_value;
    const before = await jobsEver();
    await player.roll(game);
    expect(await jobsEver()).toBe(before);

    receiver.answer = () => 200;
    expect((await player.post(`${path}/test`).expect(200)).body).toMatchObject({ type: 'ping', status: 200 });
    await player.roll(game);
    expect((await receiver.waitFor('turn.played')).data.turn.number).toBe(2);
  });

  test('a redirect is not followed, and no body is logged or read without end', async () => {
    const elsewhere = await newReceiver();
    const { player, path, log } = await listener(service, (_, response) => {
      response.writeHead(307, { location: elsewhere.url }).write('private '.repeat(100_000));
    });
    await player.post(`${path}/test`).expect(200);
    expect(await log()).toMatchObject([{ status: 307, error: null }]);
    expect(JSON.stringify(await log())).not.toContain('private');
    expect(elsewhere.events).toEqual([]);
  });

  test('a receiver that never answers delays no other, and is given up on after 15 seconds', async () => {
    const dead = await listener(service, () => undefined);
    const live = await newReceiver();
    await dead.player.post('/webhooks', { url: live.url }).expect(201);
    const game = await dead.player.newGame();
    await dead.receiver.waitFor('game.started');
    await dead.player.roll(game);
    await live.waitFor('turn.played');
    expect(await dead.log()).toEqual([]);
    expect(await logged(dead.log, 1)).toMatchObject([
      { status: null, error: 'There was no answer in 15 seconds.' },
    ]);
    // What waits behind that attempt takes no 15 seconds of its own.
    expect(dead.receiver.events).toHaveLength(1);
    await dead.player.delete(dead.path).expect(204);
  });

  test('an attempt that a restart cuts short is made again', async () => {
    const { receiver, player } = await listener(service, () => undefined, ['game.started']);
    await player.newGame();
    const first = await receiver.waitFor('game.started');
    await service.restart(() => (receiver.answer = () => 200));
    expect((await receiver.waitFor('game.started', 2)).id).toBe(first.id);
  });

  test('two instances deliver each of a thousand turns of bots once, in order', async () => {
    await service.secondInstance();
    const { receiver, player } = await listener(service);
    await player.newGame({
      board: { size: 501 },
      script: [1],
      seats: ['Bot', 'Tob'].map((name) => ({ name, bot: true })),
    });
    await receiver.waitFor('game.finished');
    await drained(service);
    const numbers = receiver.ofType('turn.played').map(({ data }) => data.turn.number);
    expect(numbers).toEqual(Array.from({ length: 1001 }, (_, index) => index + 1));
    expect(new Set(receiver.events.map(({ id }) => id)).size).toBe(1003);
  });
});

describe('by default', () => {
  const service = useService();

  // Each of these is a spelling of the test's own listener.
  test.each([
    'http://127.0.0.1',
    'https://127.0.0.1',
    'http://localhost',
    'http://2130706433',
    'http://[::ffff:127.0.0.1]',
  ])('%s is refused when connecting', async (origin) => {
    const receiver = await newReceiver();
    const player = await service.newPlayer();
    const { body: webhook } = await player
      .post('/webhooks', { url: `${origin}:${receiver.port}/` })
      .expect(201);
    const { body } = await player.post(`/webhooks/${webhook.id}/test`).expect(200);
    expect(body).toMatchObject({ status: null, error: expect.stringContaining('WEBHOOK_ALLOW_PRIVATE') });
    expect(receiver.events).toEqual([]);
  });
});
