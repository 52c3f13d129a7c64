import { ErasureService } from '../../src/accounts/erasure.service.js';
import { Housekeeping } from '../../src/platform/housekeeping.js';
import { outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useReceivers } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { tablesHolding } from '../support/tables.js';

const mailbox = useMailbox();
const newReceiver = useReceivers();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  RATE_LIMIT: '100000',
  QUOTA_RECIPIENT_PER_DAY: '2',
  WEBHOOK_ALLOW_PRIVATE: 'true',
}));

const confirm = (code) => service.post('/players/confirm', { code });
const signIn = (code) => service.post('/players/sign-in', { code });

async function askToSignIn(email) {
  const earlier = mailbox.to(email, /Sign in/).length;
  await service.post('/players/recover', { email }).expect(202);
  return mailbox.waitFor(email, /Sign in/, earlier + 1);
}

describe('confirming', () => {
  test('takes the code of the one mail that is sent, and can be done twice', async () => {
    const player = await service.newPlayer('Ada', { email: 'Ada@Example.org' });
    await player.patch('/players/me', await player.read('/players/me')).expect(200);
    await drained(service);
    const [mail, ...more] = mailbox.to('ada@example.org');
    expect(more).toEqual([]);
    expect(mail.link.href).toBe(`${service.url()}/confirm#${mail.token}`);
    expect((await player.read('/players/me')).emailConfirmed).toBe(false);

    await signIn(mail.token).expect(422);
    await confirm(mail.token).expect(200, { id: player.id, name: 'Ada', email: 'ada@example.org' });
    await confirm(mail.token).expect(200);
    expect((await player.read('/players/me')).emailConfirmed).toBe(true);
  });

  test("one address's code does not confirm another", async () => {
    const player = await service.newPlayer('Ben', { email: 'mine@example.org' });
    const { token } = await mailbox.waitFor('mine@example.org');
    await player.patch('/players/me', { email: 'theirs@example.org' }).expect(200);
    await confirm(token).expect(422);
    await confirm((await mailbox.waitFor('theirs@example.org')).token).expect(200);
  });

  test('a code lapses after 7 days, and setting the address again then sends another', async () => {
    const email = 'slow@example.org';
    const player = await service.newPlayer('Cy', { email });
    const { token } = await mailbox.waitFor(email);
    await drained(service);
    service.clock.advance(7 * 86400);
    await confirm(token).expect(422);
    await service.part(Housekeeping).sweep();
    expect(await service.sql('SELECT * FROM mail_codes')).toEqual([]);
    await player.patch('/players/me', { email }).expect(200);
    await confirm((await mailbox.waitFor(email, /Confirm/, 2)).token).expect(200);
  });
});

describe('recovering', () => {
  test('gives a new token for a code, once, and the old token ends when the new one is used', async () => {
    const player = await mailbox.confirmedPlayer(service, 'Di', 'di@example.org');
    const { token: code, link } = await askToSignIn('di@example.org');
    expect(link.pathname).toBe('/sign-in');
    await confirm(code).expect(422);

    const answers = await Promise.all([signIn(code), signIn(code), signIn(code)]);
    expect(answers.map(outcome).sort()).toEqual(['200', '422 invalid-request', '422 invalid-request']);
    const { body } = answers.find(({ ok }) => ok);
    expect(await service.as(body.token).read('/players/me')).toMatchObject({ id: player.id, name: 'Di' });
    await player.get('/players/me').expect(401);
  });

  test('a code ends after 15 minutes, or with the address', async () => {
    const player = await mailbox.confirmedPlayer(service, 'Ed', 'ed@example.org');
    const late = await askToSignIn('ed@example.org');
    service.clock.advance(15 * 60);
    await signIn(late.token).expect(422);
    const fresh = await askToSignIn('ed@example.org');
    await player.patch('/players/me', { email: null }).expect(200);
    await signIn(fresh.token).expect(422);
  });

  test('players who share an address get one mail, with a link for each', async () => {
    for (const name of ['Flo', 'Gus']) await mailbox.confirmedPlayer(service, name, 'family@example.org');
    const { links } = await askToSignIn('family@example.org');
    const answers = await Promise.all(links.map((link) => signIn(link.split('#')[1])));
    expect(answers.map(({ body }) => body.name)).toEqual(['Gus', 'Flo']);
  });

  test('answers alike for every address, and mails only a confirmed one, 3 times an hour', async () => {
    await mailbox.confirmedPlayer(service, 'Hal', 'known@example.org');
    await service.newPlayer('Ivy', { email: 'unconfirmed@example.org' });
    const emails = ['known', 'unconfirmed', 'unknown'].map((name) => `${name}@example.org`);
    for (let asked = 0; asked < 5; asked++)
      for (const email of emails) await service.post('/players/recover', { email }).expect(202, '');
    await drained(service);
    expect(emails.map((email) => mailbox.to(email, /Sign in/).length)).toEqual([3, 0, 0]);
  });
});

describe('nobody can flood an address', () => {
  test('by giving it to many players', async () => {
    for (let made = 0; made < 5; made++) await service.newPlayer('Jo', { email: 'target@example.org' });
    await drained(service);
    expect(mailbox.to('target@example.org')).toHaveLength(3);
  });

  test('by tagging it', async () => {
    const tagged = [1, 2, 3, 4].map((tag) => `flood+${tag}@example.org`);
    const host = await service.newPlayer();
    const outcomes = [];
    for (const email of tagged) {
      await service.newPlayer('Jo', { email });
      outcomes.push(outcome(await host.post('/games', { seats: [{ name: 'Jo', email }] })));
    }
    await drained(service);
    expect(outcomes).toEqual(['201', '201', '429 quota-exceeded', '429 quota-exceeded']);
    expect(tagged.flatMap((email) => mailbox.to(email, /Confirm/))).toHaveLength(3);
  });

  test('by inviting its player', async () => {
    const { id } = await mailbox.confirmedPlayer(service, 'Kit', 'kit@example.org');
    const host = await service.newPlayer();
    for (let made = 0; made < 4; made++) await host.newGame({ seats: [{ playerId: id }] });
    await drained(service);
    expect(mailbox.to('kit@example.org', /Invitation/)).toHaveLength(2);
  });
});

describe('erasure', () => {
  test('leaves nothing of a player in any table, even with mail and events waiting, and those are not sent', async () => {
    const email = 'zebedee@example.org';
    const receiver = await newReceiver(() => 500);
    const player = await mailbox.confirmedPlayer(service, 'Zebedee', email);
    await player.post('/webhooks', { url: `${receiver.url}/zebedee` }).expect(201);
    await askToSignIn(email);
    mailbox.refusals.set(email, 451);
    await player.newGame({ seats: [{ name: 'Bot', bot: true }, { playerId: player.id }] });
    await receiver.waitFor('turn.played');
    const delayed = () => service.sql("SELECT 1 FROM seats WHERE mail_state = 'delayed'");
    await eventually(async () => expect(await delayed()).toHaveLength(1));
    expect(await tablesHolding(service, 'zebedee')).toEqual(['players', 'webhooks']);

    await player.delete('/players/me').expect(204);
    expect(await tablesHolding(service, 'zebedee')).toEqual([]);
    mailbox.refusals.clear();
    service.clock.advance(3600);
    await drained(service);
    expect(mailbox.to(email, /Snakes/).length).toBe(0);
    expect(await service.sql('SELECT * FROM webhook_deliveries')).toEqual([]);
  });

  test('of an address keeps only the hash that says it unsubscribed', async () => {
    const email = 'yolanda@example.org';
    await (await service.newPlayer()).newGame({ seats: [{ name: 'Yolanda', email }] });
    await service.post((await mailbox.waitFor(email)).unsubscribePath).expect(200);
    await service.part(ErasureService).eraseAddress(email);
    expect(await tablesHolding(service, 'yolanda')).toEqual([]);
    expect(await service.sql('SELECT * FROM unsubscriptions')).toHaveLength(1);
  });
});
