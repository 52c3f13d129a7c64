import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const service = useService(() => ({ SMTP_URL: mailbox.url() }));

let addresses = 0;
const newAddress = () => `person${++addresses}@example.org`;
const works = (...devices) =>
  Promise.all(devices.map(async (device) => (await device.get('/players/me')).ok));
const renew = async (device, body) =>
  service.as((await device.post('/players/me/token', body).expect(200)).body.token);

async function signIn(email, options = { keepOthers: true }) {
  const earlier = mailbox.to(email, /Sign in/).length;
  await service.post('/players/recover', { email }).expect(202);
  const { token: code } = await mailbox.waitFor(email, /Sign in/, earlier + 1);
  return service.as((await service.post('/players/sign-in', { code, ...options }).expect(200)).body.token);
}

/** One player on two devices. */
async function laptopAndPhone() {
  const email = newAddress();
  const laptop = await mailbox.confirmedPlayer(service, 'Ada', email);
  return { email, laptop, phone: await signIn(email) };
}

describe('devices', () => {
  test('a sign-in adds one with keepOthers, and without it ends them all', async () => {
    const { email, laptop, phone } = await laptopAndPhone();
    expect((await phone.read('/players/me')).otherDevices).toBe(1);
    expect(await works(laptop, phone)).toEqual([true, true]);

    const only = await signIn(email, {});
    expect((await only.read('/players/me')).otherDevices).toBe(0);
    expect(await works(laptop, phone, only)).toEqual([false, false, true]);
  });

  test('signing out ends that one, and a replacement that it has not used yet', async () => {
    const { laptop, phone } = await laptopAndPhone();
    const spare = await renew(phone);
    await phone.delete('/players/me/token').expect(204);
    expect(await works(phone, spare, laptop)).toEqual([false, false, true]);
  });

  test('one ends all the others, and of two that try at once one is left', async () => {
    const { email, laptop, phone } = await laptopAndPhone();
    const spare = await renew(await signIn(email));
    const answers = await Promise.all(
      [laptop, phone].map((device) => device.delete('/players/me/other-tokens')),
    );
    expect(answers.map(outcome).sort()).toEqual(['204', '401 unauthenticated']);
    expect(await works(laptop, phone, spare)).toEqual([...answers.map(({ ok }) => ok), false]);
  });

  test('a renewal with keepOthers replaces its own token alone, and without it all', async () => {
    const { laptop, phone } = await laptopAndPhone();
    const [newLaptop, newPhone] = [
      await renew(laptop, { keepOthers: true }),
      await renew(phone, { keepOthers: true }),
    ];
    expect(await works(newLaptop, newPhone)).toEqual([true, true]);
    expect(await works(laptop, phone)).toEqual([false, false]);

    expect(await works(await renew(newLaptop))).toEqual([true]);
    expect(await works(newLaptop, newPhone)).toEqual([false, false]);
  });

  test('renewals at once leave one token, on any instance', async () => {
    const player = await service.newPlayer();
    const devices = [player, (await service.secondInstance()).as(player.token)];
    const renewed = await Promise.all([...devices, ...devices, ...devices].map((device) => renew(device)));
    expect(await service.sql('SELECT 1 FROM tokens WHERE player_id = $1::uuid', player.id)).toHaveLength(2);
    expect((await works(...renewed)).filter(Boolean)).toHaveLength(1);
    expect(await works(player)).toEqual([false]);
  });
});

describe('the mail that confirms an address', () => {
  const statusOf = async (player) => (await player.read('/players/me')).confirmationMail?.status;

  test('is said to be sent once it is, and goes again within the cap', async () => {
    const email = newAddress();
    const player = await service.newPlayer('Ada', { email });
    for (let again = 0; again < 2; again++) await player.post('/players/me/confirmation').expect(202);
    const refusal = await player.post('/players/me/confirmation');
    expect(outcome(refusal)).toBe('429 quota-exceeded');
    expect(Number(refusal.headers['retry-after'])).toBeGreaterThan(86_000);
    await drained(service);
    expect([await statusOf(player), mailbox.to(email).length]).toEqual(['sent', 3]);
    expect(await statusOf(await service.newPlayer('Ben', { email }))).toBe('withheld');

    await service.post('/players/confirm', { code: mailbox.to(email)[0].token }).expect(200);
    expect((await player.read('/players/me')).confirmationMail).toBeNull();
    await player.post('/players/me/confirmation').expect(422);
  });

  test('is said to have failed, and what became of one address is not said of the next', async () => {
    const [refused, mended] = [newAddress(), newAddress()];
    mailbox.refusals.set(refused, 550);
    const player = await service.newPlayer('Ada', { email: refused });
    await drained(service);
    expect(await statusOf(player)).toBe('failed');

    mailbox.refusals.set(mended, 451);
    const { body } = await player.patch('/players/me', { email: mended }).expect(200);
    expect(['pending', 'delayed']).toContain(body.confirmationMail.status);
    await eventually(async () => expect(await statusOf(player)).toBe('delayed'));
    mailbox.refusals.clear();
    service.clock.advance(60);
    await drained(service);
    expect(await statusOf(player)).toBe('sent');
    service.clock.advance(7 * 86_400);
    expect(await statusOf(player)).toBe('lapsed');
  });
});

test('a fourth request for a sign-in link says how long to wait, whether or not the address is known', async () => {
  const known = newAddress();
  await mailbox.confirmedPlayer(service, 'Ada', known);
  for (const email of [known, newAddress()]) {
    const minutes = [];
    for (let asked = 0; asked < 4; asked++) {
      const { headers } = await service.post('/players/recover', { email }).expect(202, '');
      minutes.push(headers['retry-after'] && Math.ceil(headers['retry-after'] / 60));
    }
    expect(minutes).toEqual([undefined, undefined, undefined, 60]);
  }
});

describe('games that invited an address', () => {
  const listed = async (device, query = '') =>
    (await device.read(`/players/me/games?${query}`)).items.map(({ id }) => id);

  async function invitation(email, more = []) {
    const host = await service.newPlayer('Host');
    return host.newGame({ seats: [{ name: 'Gran', email }, { name: 'Gus' }, ...more], script: [1] });
  }

  test('are closed to whoever typed the address, even once its owner has confirmed it', async () => {
    const email = newAddress();
    const game = await invitation(email);
    const stranger = await service.newPlayer('Eve', { email });
    const owner = await service.newPlayer('Gran');
    const { token: code } = await mailbox.waitFor(email, /Confirm/);
    await owner.post('/players/confirm', { code }).expect(200);
    expect(await listed(await signIn(email))).toEqual([game.id]);

    for (const device of [owner, stranger, await renew(stranger)]) {
      expect(await listed(device)).toEqual([]);
      expect((await device.read('/players/me')).emailProved).toBe(false);
      expect(JSON.stringify(await device.read('/players/me/export'))).not.toContain(game.id);
      await device.post(`/games/${game.id}/accept`).expect(403);
    }
  });

  test('are listed and played by the token that confirmed it, through a renewal, until the address changes', async () => {
    const email = newAddress();
    const game = await invitation(email);
    const path = `/games/${game.id}`;
    const first = await service.newPlayer('Gran', { email });
    await first
      .post('/players/confirm', { code: (await mailbox.waitFor(email, /Confirm/)).token })
      .expect(200);
    const gran = await renew(first);
    expect((await gran.read('/players/me')).emailProved).toBe(true);
    expect(await listed(gran, 'awaiting=true')).toEqual([game.id]);

    expect((await gran.post(`${path}/accept`).expect(200)).body.yourSeats).toEqual([0]);
    expect(await listed(gran, 'awaiting=true')).toEqual([game.id]);
    const roll = () => gran.post(`${path}/turns`).set('Idempotency-Key', 'once');
    const [turn, repeat] = [await roll(), await roll()];
    expect([turn.body.seat, repeat.body.hash, repeat.headers['idempotent-replayed']]).toEqual([
      0,
      turn.body.hash,
      'true',
    ]);
    expect([await listed(gran, 'awaiting=true'), await listed(gran, 'status=active')]).toEqual([
      [],
      [game.id],
    ]);

    await gran.post(`${path}/resign`).expect(200);
    const { body: rematch } = await gran.post(`${path}/rematch`).expect(201);
    expect(rematch.yourSeats).toEqual([1]);
    expect(JSON.stringify(rematch)).not.toContain('lps_');

    for (const address of [newAddress(), email]) {
      await gran.patch('/players/me', { email: address }).expect(200);
      expect(await listed(gran)).toEqual([]);
      await gran.post(`/games/${rematch.id}/decline`).expect(403);
    }
  });

  test('give nobody two seats', async () => {
    const { email, laptop, phone } = await laptopAndPhone();
    const shared = await invitation(email, [{ name: 'Grandad', email }, { open: true }]);
    expect(outcome(await phone.post(`/games/${shared.id}/join`))).toBe('409 seat-unavailable');
    expect((await phone.post(`/games/${shared.id}/accept`)).body.yourSeats).toEqual([0]);

    const own = await invitation(email, [{ playerId: laptop.id }]);
    expect((await phone.post(`/games/${own.id}/accept`)).body.yourSeats).toEqual([2]);
    expect(await listed(phone)).toEqual([own.id, shared.id]);
    expect(await listed(phone, 'awaiting=true')).toEqual([]);
  });
});
