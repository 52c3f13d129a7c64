import { HttpAdapterHost } from '@nestjs/core';
import { Gate } from '../../src/access/gate.js';
import { outcome } from '../support/client.js';
import { useService } from '../support/service.js';

describe('the rate limit', () => {
  const service = useService({ RATE_LIMIT: '5' });

  test('counts each verified token apart, and everything else by address', async () => {
    const [ada, ben] = [await service.newPlayer(), await service.newPlayer()];
    const statuses = async (times, send) => {
      const found = [];
      for (let sent = 0; sent < times; sent++) found.push((await send(sent)).status);
      return found;
    };

    const game = await ada.newGame({ script: [1] });
    expect(await statuses(5, () => ada.post(`/games/${game.id}/turns`))).toEqual([201, 201, 201, 201, 429]);
    expect(
      await statuses(4, (sent) =>
        service.as(`lp_guess${sent}`).get('/boards').set('X-Forwarded-For', `192.0.2.${sent}`),
      ),
    ).toEqual([401, 401, 401, 429]);

    const refused = await service.get('/boards');
    expect(outcome(refused)).toBe('429 rate-limited');
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await ben.read(`/games/${game.id}`)).nextTurn).toBe(5);
    await service.get('/health/ready').expect(200);
  });

  test('remembers as many callers as the manual says', async () => {
    const server = service.part(HttpAdapterHost).httpAdapter.getInstance();
    const ask = (id) =>
      service
        .part(Gate)
        .admit({ server, routeOptions: {} }, 'any', `hash of ${id}`, { kind: 'player', id, state: 'active' });
    const crowd = async (name, size) => {
      for (let index = 0; index < size; index++) await ask(`${name} ${index}`);
    };

    for (let sent = 0; sent < 5; sent++) await ask('eager');
    await crowd('first', 49_999);
    await expect(ask('eager')).rejects.toMatchObject({ code: 'rate-limited' });
    await crowd('second', 50_000);
    await expect(ask('eager')).resolves.toBeUndefined();
  });
});

describe('quotas', () => {
  const service = useService({
    RATE_LIMIT: '1000',
    TRUST_PROXY: '127.0.0.1',
    QUOTA_PLAYERS_PER_HOUR: '3',
    QUOTA_INVITATIONS_PER_DAY: '3',
    QUOTA_RECIPIENT_PER_DAY: '2',
  });

  test('new players are counted for each address, across instances, for an hour', async () => {
    const instances = [service, await service.secondInstance()];
    const register = (index, address) =>
      instances[index % 2].post('/players', { name: 'Ada' }).set('X-Forwarded-For', address);
    const responses = await Promise.all(
      [0, 1, 2, 3, 4].map((index) => register(index, `2001:db8::${index}`)),
    );

    expect(responses.map(outcome).sort()).toEqual([
      '201',
      '201',
      '201',
      '429 quota-exceeded',
      '429 quota-exceeded',
    ]);
    expect(Number(responses.find(({ ok }) => !ok).headers['retry-after'])).toBeGreaterThan(3500);
    await register(0, '192.0.2.1').expect(201);
    service.clock.advance(3600);
    await register(0, '2001:db8::1').expect(201);
  });

  test('invitations are counted for each host and each recipient, and a refusal spends none', async () => {
    const [ada, ben] = [await service.newPlayer(), await service.newPlayer()];
    const invite = (host, ...names) =>
      host.post('/games', { seats: names.map((name) => ({ name, email: `${name}@example.org` })) });

    expect(outcome(await invite(ada, 'a', 'b', 'c', 'd'))).toBe('429 quota-exceeded');
    const { id } = (await invite(ada, 'a', 'b').expect(201)).body;
    await ada.post(`/games/${id}/seats/0/link`).expect(200);
    expect((await ada.patch(`/games/${id}/seats/1`, { email: 'e@example.org' })).body.detail).toMatch(
      /3 invitations a day from one host/,
    );
    expect((await invite(ben, 'A')).body.detail).toMatch(/2 invitations a day to one address/);
    expect([
      (await ada.read('/players/me/games')).items.length,
      (await ada.read(`/games/${id}`)).seats[1].email,
    ]).toEqual([1, 'b@example.org']);
  });
});
