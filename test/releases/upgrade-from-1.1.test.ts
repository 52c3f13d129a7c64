import { readFileSync } from 'node:fs';
import { seatToken, tokenHash } from '../../src/access/index.js';
import { unfinishedGamesOf } from '../../src/channels/mail/unsubscribe/unsubscriptions.repository.js';
import { Database, Prisma } from '../../src/platform/database/index.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { databaseFrom } from '../support/restore.js';
import { useService } from '../support/service.js';

const read = (name) => readFileSync(`test/fixtures/1.1.0/${name}`, 'utf8');
const { players, games, frozenAt } = JSON.parse(read('keys.json'));
const { id } = games['plain-in-play'];
const path = `/games/${id}`;
const [holders, hostsOwn] = [0, 1].map((linkVersion) => seatToken('secret', 1, linkVersion));

let database;
const service = useService(async () => {
  // Both seats were marked as refused, and the host was moving the second to an address of their own.
  database = await databaseFrom(`${read('database.sql')}
    UPDATE public.games SET link_secret = 'secret', host_id = '${players[0].id}' WHERE id = '${id}';
    UPDATE public.seats SET kind = 'email', player_id = NULL, name = 'Gran', email = seat || '@example.org',
      link_version = 0, mail_status = 'failed', mail_refused = true WHERE game_id = '${id}';
    UPDATE public.seats SET pending_email = 'host@example.org', pending_link_version = 1 WHERE game_id = '${id}' AND seat = 1;
    DELETE FROM public.tokens WHERE game_id = '${id}';
    INSERT INTO public.tokens (hash, game_id, seat, pending) VALUES
      ('\\x${tokenHash(holders)}', '${id}', 1, true), ('\\x${tokenHash(hostsOwn)}', '${id}', 1, true);`);
  service.clock.ahead = Date.parse(frozenAt) - Date.now();
  return database.env;
});
afterAll(() => database.drop());

test('no seat that 1.1.0 marked as refused is open to its host, and a move that rested on that is off', async () => {
  const host = service.as(players[0].token);
  for (const seat of (await host.read(path)).seats) {
    expect(seat.mailStatus).toBe('failed');
    expect([seat.emailRefused, seat.pendingEmail]).toEqual([undefined, undefined]);
    expect(outcome(await host.patch(`${path}/seats/${seat.seat}`, { email: 'other@example.org' }))).toBe(
      '409 seat-unavailable',
    );
  }
  expect(outcome(await service.as(hostsOwn).get(path))).toBe('401 unauthenticated');
  expect((await service.as(holders).read(path)).yourSeats).toEqual([1]);
  expect(await service.sql('SELECT state::text FROM tokens WHERE game_id = $1::uuid', id)).toEqual([
    { state: 'active' },
  ]);
});

test('with no SMTP_URL, the next mail of a seat or of a confirmation is saved', async () => {
  const host = service.as(players[0].token);
  await host.post(`${path}/seats/0/link`).expect(200);
  await host.patch('/players/me', { email: 'new@example.org' }).expect(200);
  await eventually(async () => {
    expect((await host.read(path)).seats[0].mailStatus).toBe('saved');
    expect((await host.read('/players/me')).confirmationMail.status).toBe('saved');
  });
});

test("an unsubscriber's seats are found by index", async () => {
  const plan = await service.part(Database).$transaction(async (transaction) => {
    await transaction.$executeRaw`SET LOCAL enable_seqscan = off`;
    return transaction.$queryRaw(Prisma.sql`EXPLAIN ${unfinishedGamesOf('00'.repeat(16))}`);
  });
  expect(JSON.stringify(plan)).toMatch(/seats_address_key_idx.*seats_pending_address_key_idx/);
});
