import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Housekeeping } from '../../src/platform/housekeeping.js';
import { Config } from '../../src/platform/config.js';
import { Database } from '../../src/platform/database/database.js';
import { done } from '../../src/platform/outbox/job.js';
import { Outbox } from '../../src/platform/outbox/outbox.js';
import { OutboxRepository } from '../../src/platform/outbox/outbox.repository.js';
import { eventually } from '../support/eventually.js';
import { readMail } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const service = useService();

describe('the outbox', () => {
  const jobs = () => service.part(OutboxRepository);
  const job = (topic, n = 0) => ({ topic, lane: '', gameId: null, payload: { n } });
  const add = (...made) => jobs().add(service.part(Database), job(...made), service.clock.now());
  const consume = (topic, handle, lanes = 1) =>
    service.part(Outbox).consume({ topic, batch: 10, lanes, leaseMs: 60_000, handle });
  const claim = (topic, batch = 10) => {
    const now = service.clock.now();
    return jobs().claim([{ topic, batch, busyLanes: [], leaseUntil: new Date(now.getTime() + 60_000) }], now);
  };

  afterEach(() => service.sql('DELETE FROM outbox'));

  test('gives a job to one claim, and again when its taker has died and the lease is over', async () => {
    for (let n = 0; n < 12; n++) await add('shared', n);
    const claims = await Promise.all([1, 2, 3, 4].map(() => claim('shared', 4)));
    const numbers = [...claims.flat(), ...(await claim('shared'))].map(({ payload }) => payload.n);
    expect(numbers.sort((a, b) => a - b)).toEqual([...Array(12).keys()]);
    service.clock.advance(60);
    expect(await claim('shared', 20)).toHaveLength(12);
  });

  test('adds the followers of a job once, even if it is done twice', async () => {
    await add('parent');
    const [parent] = await claim('parent');
    const outcome = done(parent, [job('child', 1), job('child', 2)]);
    await Promise.all([jobs().settle([outcome]), jobs().settle([outcome])]);
    expect((await claim('child')).map(({ payload }) => payload.n)).toEqual([1, 2]);
  });

  const addFor = (owner, topic, count) =>
    service.part(Database).outboxJob.createMany({
      data: Array.from({ length: count }, (_, n) => ({
        ...job(topic, n),
        owner,
        createdAt: new Date(0),
        runAt: new Date(0),
      })),
    });

  test('shares a claim evenly among owners, and gives each their oldest first', async () => {
    await addFor('a', 'fair', 50);
    await addFor('b', 'fair', 1);
    await addFor('c', 'fair', 5);
    const claimed = await claim('fair', 6);
    expect(claimed.map(({ owner, payload }) => owner + payload.n)).toEqual(['a0', 'b0', 'c0', 'a1', 'c1']);
    expect(await jobs().ownersBehind('fair', ['a', 'b', 'c', 'd'])).toEqual(new Set(['a']));
  });

  test.each([1, 10])(
    'serves owners in turn, one job of each claim of %i, and followers keep their owner',
    async (batch) => {
      const topic = `turns-${batch}`;
      for (const [owner, count] of [
        ['a', 5],
        ['b', 1],
        ['c', 2],
      ])
        await addFor(owner, topic, count);
      const served = [];
      const handle = async ([first]) => (served.push(first.owner), [done(first, [job('followed')])]);
      service.part(Outbox).consume({ topic, batch, lanes: 1, leaseMs: 60_000, handle });
      await eventually(async () =>
        expect(await service.sql('SELECT 1 FROM outbox WHERE topic = $1', topic)).toEqual([]),
      );
      expect(served.join('')).toBe('abcacaaa');
      expect(await service.sql('SELECT owner FROM outbox ORDER BY id')).toEqual(
        served.map((owner) => ({ owner })),
      );
    },
  );

  test('tries again what throws', async () => {
    const seen = [];
    consume('flaky', async ([first]) => {
      if (seen.push(first.attempts) === 1) throw new Error('Not yet');
      return [done(first)];
    });
    await add('flaky');
    await eventually(async () =>
      expect(await service.sql('SELECT attempts FROM outbox')).toEqual([{ attempts: 1 }]),
    );
    service.clock.advance(6);
    await drained(service);
    expect(seen).toEqual([0, 1]);
  });

  test('tells the age of its oldest due job', async () => {
    const age = () => service.part(Outbox).oldestDueAgeSeconds();
    consume('stalled', async () => [], 0);
    expect(await age()).toBe(0);
    await add('stalled');
    service.clock.advance(1000);
    expect(Math.floor((await age()) / 100)).toBe(10);
  });

  test('is never written to by a game with no listener', async () => {
    const sequence = () => service.sql('SELECT last_value, is_called FROM outbox_id_seq');
    const before = await sequence();
    const host = await service.newPlayer();
    await host.playOut(await host.newGame({ board: { size: 10 } }));
    expect(await sequence()).toEqual(before);
  });
});

test('with no SMTP_URL, mail is a file that the log names, kept for 7 days', async () => {
  const game = await (
    await service.newPlayer()
  ).newGame({ seats: [{ name: 'Gran', email: 'gran@example.org' }] });
  await drained(service);
  const folder = join(service.config().dataDir, 'outbox');
  const { file } = JSON.parse(service.logLines.find((line) => line.includes('SMTP_URL')));
  expect(readdirSync(folder).map((name) => join(folder, name))).toEqual([file]);
  const mail = await readMail(readFileSync(file));
  expect([mail.to.text, mail.link.pathname]).toEqual(['gran@example.org', `/play/${game.id}`]);

  for (const [days, files] of [
    [6, 1],
    [2, 0],
  ]) {
    service.clock.advance(days * 86400);
    await service.part(Housekeeping).sweep();
    expect(readdirSync(folder)).toHaveLength(files);
  }
});

describe('MAIL_FROM', () => {
  test.each([
    ['games@localhost', '', 'games@localhost'],
    ['"Club, Snakes" <games@example.org>', 'Club, Snakes', 'games@example.org'],
  ])('may be %s', (MAIL_FROM, name, address) => {
    expect(new Config({ MAIL_FROM }).mailFrom).toEqual({ name, address });
  });

  test.each([
    'Ladderpost',
    'a@b.org, c@d.org',
    'a@b.org c@d.org',
    'Club <a@b.org',
    'a@',
    'A\r\nBcc: <a@b.org>',
  ])('may not be %j', (MAIL_FROM) =>
    expect(() => new Config({ MAIL_FROM })).toThrow(/^MAIL_FROM must be one address.*$/),
  );
});
