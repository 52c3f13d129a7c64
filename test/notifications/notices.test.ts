import { answerJob } from '../../src/channels/mail/mail-jobs.js';
import { GameQueries } from '../../src/games/index.js';
import { Database } from '../../src/platform/database/index.js';
import { OutboxRepository } from '../../src/platform/index.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const service = useService(() => ({ SMTP_URL: mailbox.url() }));

const DAY = 86_400;
let addresses = 0;
const newAddress = () => `reader${++addresses}@example.org`;
const tags = (email) => mailbox.to(email, /^\[/).map(({ subject }) => /^\[(.+?)]/.exec(subject)[1]);

async function playerWithMail(name) {
  const email = newAddress();
  return { ...(await mailbox.confirmedPlayer(service, name, email)), email };
}

/** Hana hosts with no seat, and invites Gran and Ben by mail. */
async function invite(settings = {}) {
  const host = await playerWithMail('Hana');
  const seats = ['Gran', 'Ben'].map((name) => ({ name, email: newAddress() }));
  const game = await host.newGame({ seats, script: [1], ...settings });
  const people = [];
  for (const { email } of seats) people.push({ email, ...service.as((await mailbox.waitFor(email)).token) });
  await drained(service);
  return { host, game, path: `/games/${game.id}`, gran: people[0], ben: people[1] };
}

async function begin(settings = {}) {
  const table = await invite(settings);
  for (const person of [table.gran, table.ben]) await person.post(`${table.path}/accept`).expect(200);
  await drained(service);
  return table;
}

// What one test leaves waiting must not come in the next.
afterEach(async () => {
  await service.sql('UPDATE games SET wake_at = NULL');
  service.clock.advance(600);
  await drained(service);
});

test("the mail that follows an undone unsubscription uses the host's share of the outbox", async () => {
  const { host, gran } = await begin();
  const { unsubscribePath } = mailbox.to(gran.email)[0];
  await service.post(unsubscribePath).expect(200);
  mailbox.refusals.set(gran.email, 451);
  await service.delete(unsubscribePath);
  expect(await service.sql('SELECT owner FROM outbox WHERE topic = $1', 'game-mail')).toEqual([
    { owner: host.id },
  ]);
  await drained(service, 1);
  mailbox.refusals.clear();
});

test('the host is told who has not answered, who declined and who joined, and a player that their seat is gone', async () => {
  const { host, path, gran } = await invite();
  service.clock.advance(3 * DAY);
  expect((await mailbox.waitFor(host.email, /No answer/)).text).toContain('Still waiting for Gran and Ben');
  await gran.post(`${path}/decline`).expect(200);
  expect((await mailbox.waitFor(host.email, /Declined/)).text).toContain('Gran has declined');

  const cy = await playerWithMail('Cy');
  await cy.post(`${path}/join`).expect(200);
  expect((await mailbox.waitFor(host.email, /Joined/)).text).toContain('Cy has joined');
  await host.post(`${path}/messages`, { text: 'Between us' }).expect(201);
  await host.delete(`${path}/seats/0`).expect(204);
  expect((await mailbox.waitFor(cy.email, /taken back/)).text).not.toMatch(/Between us|lps_/);
  await drained(service);
  expect(tags(host.email)).toEqual(['No answer', 'Declined', 'Joined']);
});

test('the host is told once of an address that fails, and the table of its replacement', async () => {
  const { host, game, path, gran, ben } = await begin();
  mailbox.refusals.set(ben.email, '550 5.1.1');
  await gran.roll(game);
  expect((await mailbox.waitFor(host.email, /Mail failed/)).text).toContain(ben.email);

  const mended = newAddress();
  await host.post(`${path}/messages`, { text: 'Between us' }).expect(201);
  await host.patch(`${path}/seats/1`, { email: mended }).expect(200);
  await drained(service);
  const [offer] = mailbox.to(mended);
  expect(offer.token).not.toBe(ben.token);
  expect(offer.text).not.toContain('Between us');
  expect((await host.read(path)).seats[1].mailStatus).toBe('failed');
  expect(mailbox.to(gran.email, /New address/)[0].text).toContain('a new address for Ben');
  expect(mailbox.to(gran.email, /New address/)[0].text).not.toContain(mended);
  expect(tags(host.email)).toEqual(['Mail failed']);
  await service.as(offer.token).roll(game);
});

test('an outage lets the host replace no address, and a refusal after it does', async () => {
  const { host, game, path, gran, ben } = await begin();
  const change = () => host.patch(`${path}/seats/1`, { email: newAddress() });
  mailbox.refusals.set(ben.email, 451);
  await gran.roll(game);
  await eventually(async () => expect((await host.read(path)).seats[1].mailStatus).toBe('delayed'));
  await service.sql('UPDATE games SET wake_at = NULL');
  service.clock.advance(4 * DAY);
  expect((await mailbox.waitFor(host.email, /Mail failed/)).text).toContain('The address stays');
  expect((await change().expect(409)).body.detail).toContain('has not been refused');
  expect((await host.read(path)).seats[1]).not.toHaveProperty('emailRefused');

  mailbox.refusals.set(ben.email, '550 5.1.1');
  await host.patch(path, { deadline: { seconds: DAY } }).expect(200);
  expect((await mailbox.waitFor(host.email, /Mail failed/, 2)).text).toContain('you can correct it');
  expect((await host.read(path)).seats[1].emailRefused).toBe(true);
  expect((await gran.read(path)).seats[1]).not.toHaveProperty('emailRefused');
  await change().expect(200);
});

test('a new address that is refused or unsubscribes is dropped, and the host is told', async () => {
  const { host, game, path, gran, ben } = await begin();
  const [typo, stranger] = [newAddress(), newAddress()];
  for (const email of [ben.email, typo]) mailbox.refusals.set(email, '550 5.1.1');
  await gran.roll(game);
  await mailbox.waitFor(host.email, /Mail failed/);
  const offer = (email) => host.patch(`${path}/seats/1`, { email }).expect(200);
  async function expectDropped(count) {
    expect((await mailbox.waitFor(host.email, /Mail failed/, count)).text).toContain(
      'The new address for Ben does not work',
    );
    expect((await host.read(path)).seats[1]).not.toHaveProperty('pendingEmail');
  }

  await offer(typo);
  await expectDropped(2);
  await offer(stranger);
  await service.post((await mailbox.waitFor(stranger)).unsubscribePath).expect(200);
  await expectDropped(3);
  await offer(stranger);
  await expectDropped(4);
});

test('an invitation that is sent again is followed up again', async () => {
  const { host, path, ben } = await invite();
  await ben.post(`${path}/accept`).expect(200);
  service.clock.advance(3 * DAY);
  await mailbox.waitFor(host.email, /No answer/);
  await host.post(`${path}/seats/0/link`).expect(200);
  await drained(service);
  service.clock.advance(3 * DAY);
  expect((await mailbox.waitFor(host.email, /No answer/, 2)).text).toContain('Still waiting for Gran');
});

test("a mail that waited for a seat's earlier occupant does not go to the next", async () => {
  const { host, game, path, ben } = await invite();
  const stored = await service.part(GameQueries).require(game.id);
  const answer = answerJob(stored, stored.seats[0], 'help');
  expect(answer.owner).toBe(host.id);
  const next = newAddress();
  await host.patch(`${path}/seats/0`, { name: 'Next', email: next }).expect(200);
  await ben.post(`${path}/decline`).expect(200);
  const notice = { ...answer, payload: { kind: 'declined', seat: 0, about: 1, nextTurn: 1 } };
  for (const job of [answer, notice])
    await service.part(OutboxRepository).add(service.part(Database), job, service.clock.now());
  await drained(service);
  expect(tags(next)).toEqual(['Invitation']);
});

test('table talk that one mail has no room for goes in the next', async () => {
  const { host, game, path, gran, ben } = await begin();
  const texts = Array.from({ length: 22 }, (_, index) => `Word ${index}`);
  for (const [index, text] of texts.entries())
    await [gran, host][index % 2].post(`${path}/messages`, { text }).expect(201);
  await gran.roll(game);
  await mailbox.waitFor(ben.email, /Your turn/);
  await host.post(`${path}/abort`).expect(200);
  await mailbox.waitFor(ben.email, /Result/);
  expect(mailbox.to(ben.email).flatMap(({ text }) => text.match(/Word \d+/g) ?? [])).toEqual(texts);
});

test('seats are told of a changed deadline, and changes in quick succession make one more mail', async () => {
  const { host, path, gran } = await begin();
  await host
    .patch(path, { deadline: { seconds: 2 * DAY, onMiss: 'roll', restDays: ['saturday', 'sunday'] } })
    .expect(200);
  expect((await mailbox.waitFor(gran.email, /Deadline/)).text).toContain(
    'You have 2 days for each turn. After that, the dice are rolled for you. The clock stands still on Saturdays and Sundays, Coordinated Universal Time.',
  );
  await drained(service);
  for (const deadline of [{ seconds: DAY }, null]) await host.patch(path, { deadline }).expect(200);
  await drained(service, 4);
  service.clock.advance(600);
  await drained(service);
  expect(mailbox.to(gran.email, /Deadline/).map(({ text }) => text.split('\n')[0])).toEqual([
    'The host has changed the deadline',
    'The host has lifted the deadline',
  ]);
  expect(tags(host.email)).toEqual([]);
});

test('everyone is told of a pause and of its end, and "your turn" says that it is on', async () => {
  const { host, game, path, gran, ben } = await begin({ deadline: { seconds: DAY } });
  const until = new Date(service.clock.now().getTime() + 2 * DAY * 1000).toISOString();
  await gran.post(`${path}/pause`, { until }).expect(200);
  for (const { email } of [host, ben]) {
    const { text } = await mailbox.waitFor(email, /Paused/);
    expect(text).toContain('Gran has paused the game');
    expect(text).toContain(`at ${until.slice(11, 16)} UTC`);
  }
  await gran.roll(game);
  expect((await mailbox.waitFor(ben.email, /Your turn/)).text).toContain('has paused the game until');
  await host.delete(`${path}/pause`);
  expect((await mailbox.waitFor(ben.email, /Resumed/)).text).toContain('Play within 23 hours');
  expect((await mailbox.waitFor(gran.email, /Resumed/)).text).toContain('The game is waiting for Ben.');
});

test('a seat is told that it is out for missing a deadline, and the others that a rematch is asked for', async () => {
  const { host, path, gran, ben } = await begin({ deadline: { seconds: DAY, onMiss: 'forfeit' } });
  service.clock.advance(DAY + 1);
  expect((await mailbox.waitFor(gran.email, /Out of time/)).text).toContain('You are out of the game');
  expect((await mailbox.waitFor(ben.email, /Result/)).text).toContain('only one player was still playing');

  const { body: rematch } = await gran.post(`${path}/rematch`).expect(201);
  await drained(service);
  expect(mailbox.to(ben.email, /Rematch/)[0].text).toContain('Gran has asked for a rematch');
  expect(mailbox.to(host.email, /Rematch/)[0].link.pathname).toBe(`/play/${rematch.id}`);
  expect(tags(gran.email)).not.toContain('Rematch');
});

test('a result says why a game was aborted', async () => {
  const { host, path, gran } = await begin();
  await host.post(`${path}/abort`).expect(200);
  expect((await mailbox.waitFor(gran.email, /Result/)).text).toContain(
    'The host ended this game before it was played out.',
  );
});

test('in a public game, mail names an invited person only to the host until they accept', async () => {
  const { host, gran, ben } = await invite({ visibility: 'public' });
  const read = (email) =>
    mailbox
      .to(email)
      .map(({ subject, text }) => subject + text)
      .join();
  expect(read(gran.email)).not.toMatch(/\bBen\b/);
  expect(read(ben.email)).not.toMatch(/\bGran\b/);
  service.clock.advance(3 * DAY);
  await eventually(() => expect(read(host.email)).toMatch(/\b(Gran|Ben)\b/));
});
