import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const service = useService({ METRICS_TOKEN: 'for-prometheus' });

async function scrape() {
  const { text } = await service
    .get('/metrics')
    .expect(200)
    .expect('content-type', /^text\/plain.*version=0\.0\.4/);
  const samples = text.split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(
    samples.map((line) => line.split(/ (?=\S+$)/)).map(([name, value]) => [name, Number(value)]),
  );
}

const requests = (labels) => `ladderpost_http_request_duration_seconds_count{${labels}}`;

test('requests are counted by route, and turns once each however often they are asked for', async () => {
  const host = await service.newPlayer();
  const game = await host.newGame({ seats: [{ name: 'Ann' }, { name: 'Bot', bot: true }] });
  for (let sent = 0; sent < 3; sent++) await host.post(`/games/${game.id}/turns`).set('Idempotency-Key', 'k');
  await host.post(`/games/${game.id}/turns`, { expectedTurn: 1 }).expect(409);

  expect(await scrape()).toMatchObject({
    [requests('method="POST",route="/games/:id/turns",status="201"')]: 3,
    [requests('method="POST",route="/games/:id/turns",status="409"')]: 1,
    'ladderpost_turns_total{kind="roll",played_by="player"}': 1,
    'ladderpost_turns_total{kind="roll",played_by="bot"}': 1,
    process_resident_memory_bytes: expect.any(Number),
  });
});

test.each([
  ['X-Forwarded-For', '192.0.2.1'],
  ['Forwarded', 'for=192.0.2.1'],
  ['X-Real-IP', '192.0.2.1'],
  ['Via', '1.1 proxy'],
  ['Host', 'games.example.org'],
  ['Origin', 'https://elsewhere.example'],
])('a request with %s: %s needs METRICS_TOKEN', async (name, value) => {
  await service.get('/metrics').set(name, value).expect(403);
  await service.as('a-guess').get('/metrics').set(name, value).expect(403);
  await service.as('for-prometheus').get('/metrics').set(name, value).expect(200);
});

test('nothing that a request says becomes a label', async () => {
  await service.get('/no-such-page').expect(404);
  await service.patch('/nor/this').expect(404);
  await service.get('/games/no-such-game').expect(404);

  const samples = await scrape();
  expect(samples[requests('method="other",route="unknown",status="404"')]).toBe(2);
  expect(Object.keys(samples).join()).not.toMatch(/no-such|nor\//);
});

test('a deadline is overdue from when it passes until it is acted on', async () => {
  const host = await service.newPlayer();
  await host.newGame({ deadline: { seconds: 60 } });
  await host.newGame({ deadline: { seconds: 6000 } });
  expect((await scrape()).ladderpost_overdue_deadlines).toBe(0);

  await service.sql(`ALTER TABLE turns ADD CONSTRAINT jammed CHECK (false) NOT VALID`);
  service.clock.advance(61);
  expect((await scrape()).ladderpost_overdue_deadlines).toBe(1);

  await service.sql('ALTER TABLE turns DROP CONSTRAINT jammed');
  await eventually(async () => expect((await scrape()).ladderpost_overdue_deadlines).toBe(0));
});

test('the outbox is as old as its oldest job that is due', async () => {
  const host = await service.newPlayer();
  expect((await scrape()).ladderpost_outbox_age_seconds).toBe(0);

  await service.sql('CREATE TRIGGER jammed BEFORE UPDATE ON outbox EXECUTE FUNCTION refuse_change()');
  await host.newGame({ seats: [{ name: 'Gran', email: 'gran@example.org' }] });
  service.clock.advance(1000);
  const age = (await scrape()).ladderpost_outbox_age_seconds;
  expect(Math.floor(age / 100)).toBe(10);

  await service.sql('DROP TRIGGER jammed ON outbox');
  await eventually(async () => expect((await scrape()).ladderpost_outbox_age_seconds).toBe(0));
});

test('a gauge that cannot be read has no value, and the rest are still given', async () => {
  await service.sql('ALTER TABLE games RENAME TO hidden');
  const samples = await scrape().finally(() => service.sql('ALTER TABLE hidden RENAME TO games'));
  expect(samples).not.toHaveProperty('ladderpost_overdue_deadlines');
  expect(samples).toHaveProperty('process_cpu_seconds_total');
});
