import { hash, randomUUID } from 'node:crypto';
import { ImapSession } from '../../src/channels/mail/replies/imap-session.js';
import { InboundService } from '../../src/channels/mail/replies/inbound.service.js';
import { replyAddress } from '../../src/channels/mail/replies/reply-addresses.js';
import { GameQueries } from '../../src/games/index.js';
import { Log, Problem, WorkerPool } from '../../src/platform/index.js';
import { phrase } from '../../src/words/index.js';
import { startPlainImap } from './plain-imap.js';
import { outcome } from '../support/client.js';
import { useMailbox } from '../support/mailbox.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const SECRET = 'the-secret-of-the-pipe';
const mailbox = useMailbox();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  MAIL_REPLY_TO: 'games@example.org',
  INBOUND_SECRET: SECRET,
}));

const ROBO = { name: 'Robo', bot: true };
const BEN = { name: 'Ben' };
const BOUNCE = 'From: MAILER-DAEMON@mx.example.org\nX-Failed-Recipients: gran@example.org\n';

/** A raw reply that quotes the whole mail, from an address that is not the seat's. */
function replyTo(
  mail,
  words,
  { to = mail.replyTo.value[0].address, headers = 'From: other@example.org\n' } = {},
) {
  const quoted = mail.text.replace(/^/gm, '> ');
  return `${headers}To: ${to}\nIn-Reply-To: ${mail.messageId}\nMessage-ID: <${randomUUID()}@example.org>\n\n${words}\n\nOn 2 April 2026, Ladderpost wrote:\n${quoted}`;
}

const post = (raw, client = service) =>
  client.as(SECRET).post('/mail/inbound').type('message/rfc822').send(raw);
const deliver = async (raw, client = service) => (await post(raw, client).expect(202)).body.outcome;
const reply = (...parts) => deliver(replyTo(...parts));

/** Waits until no mail is due. What has not been sent by then was not going to be, or waits for its spacing. */
const settled = () =>
  eventually(async () => {
    const jobs = await service.sql('SELECT topic, payload FROM outbox');
    expect(jobs.filter(({ payload }) => payload.kind !== 'turn')).toEqual([]);
  });

afterEach(settled);

/** A game whose first seat is invited by mail. */
async function invite(others, settings = {}) {
  const email = `${randomUUID()}@example.org`;
  const host = await service.newPlayer('Ada');
  const board = { size: 200, jumps: [] };
  const game = await host.newGame({ board, seats: [{ name: 'Gran', email }, ...others], ...settings });
  const at = (rest = '') => `/games/${game.id}${rest}`;
  return {
    host,
    game,
    at,
    invitation: await mailbox.waitFor(email, /Invitation/),
    mail: (subject, count = 1) => mailbox.waitFor(email, subject, count),
    count: (subject) => settled().then(() => mailbox.to(email, subject).length),
    turns: async () => (await service.read(at('/turns'))).items,
    said: async () => (await host.read(at('/messages'))).items.map(({ seat, text }) => `${seat}: ${text}`),
  };
}

/** The same, accepted by a reply, with the first "your turn". */
async function start(others, settings = {}) {
  const table = await invite(others, settings);
  expect(await reply(table.invitation, 'Yes!')).toBe('accepted');
  return { ...table, first: await table.mail(/Your turn/) };
}

test('"roll" plays with the hash of the message, and one mail tells the throw, the talk and the next turn', async () => {
  const { first, mail, count, turns, said } = await start([ROBO]);
  const to = first.replyTo.value[0].address;
  expect(to).toMatch(/^games\+[a-z\d]{32}@example\.org$/);
  const raw = replyTo(first, 'Roll! Mind the snake, Robo', { to: to.toUpperCase() });

  expect(await deliver(raw)).toBe('rolled');
  const [turn] = await turns();
  expect(turn).toMatchObject({ seat: 0, playedBy: 'player', clientSeed: hash('sha256', raw) });
  expect(await said()).toEqual(['0: Mind the snake, Robo']);
  const answer = await mail(/Your turn/, 2);
  expect(answer.text).toMatch(new RegExp(`rolled.* ${turn.moves[0].roll}[^]*Mind the snake, Robo`));

  expect(answer.text.match(/Mind the snake, Robo/g)).toHaveLength(1);
  expect(answer.text).toContain('Reply to this mail to roll');

  expect(await reply(answer, 'roll')).toBe('rolled');
  expect((await mail(/Your turn/, 3)).text).not.toContain('Mind the snake, Robo');
  expect(await count(/./)).toBe(4);
  expect(mailbox.to('other@example.org')).toEqual([]);
});

test('a message that reaches two instances at once, and again by another route, acts once', async () => {
  const { first, count, turns, said } = await start([ROBO]);
  const second = await service.secondInstance();
  const raw = replyTo(first, 'roll, at last');
  const outcomes = await Promise.all(
    [service, second, service, second].map((client) => deliver(raw, client)),
  );
  expect(outcomes.sort()).toEqual(['repeated', 'repeated', 'repeated', 'rolled']);
  expect(await deliver(`Received: from elsewhere\n${raw}`)).toBe('repeated');
  expect([(await turns()).length, await said(), await count(/How things stand/)]).toEqual([
    2,
    ['0: at last'],
    0,
  ]);
});

test('of several replies to one mail one plays, and the rest are told how things stand', async () => {
  const { first, count, turns } = await start([ROBO]);
  const outcomes = await Promise.all([1, 2, 3].map(() => reply(first, 'roll')));
  expect(outcomes.sort()).toEqual(['rolled', 'standing', 'standing']);
  expect([(await turns()).length, await count(/How things stand/)]).toEqual([2, 2]);
});

test('a reply that came too early does not play when it is delivered again in time', async () => {
  const { host, game, first, mail, turns } = await start([BEN]);
  await reply(first, 'roll');
  const answer = await mail(/You rolled/);
  const early = replyTo(answer, 'roll');
  expect(await deliver(early)).toBe('standing');
  await host.roll(game);
  expect(await deliver(early)).toBe('repeated');
  expect(await turns()).toHaveLength(2);
  expect(await reply(answer, 'roll')).toBe('rolled');
});

test('an act whose answer cannot be stored is not stored either, and the next delivery does it all', async () => {
  const { invitation, at, said } = await invite([BEN]);
  const raw = replyTo(invitation, 'yes please');
  await service.sql(
    `ALTER TABLE outbox ADD CONSTRAINT no_answers CHECK (payload->>'kind' <> 'accepted') NOT VALID`,
  );
  await post(raw).expect(503);
  expect([(await service.read(at())).status, await said()]).toEqual(['waiting', []]);
  await service.sql('ALTER TABLE outbox DROP CONSTRAINT no_answers');
  expect(await deliver(raw)).toBe('accepted');
  expect([(await service.read(at())).status, await said()]).toEqual(['active', []]);
});

test("another's resignation leaves a mail good, and a turn on the page does not", async () => {
  const { host, at, first, mail } = await start([ROBO, BEN]);
  await host.post(at('/resign')).expect(200);
  expect(await reply(first, 'roll')).toBe('rolled');
  const second = await mail(/Your turn/, 2);
  await service.as(second.token).post(at('/turns')).expect(201);
  expect(await reply(second, 'roll')).toBe('standing');
});

test('in rounds a reply plays all that the seat owes, whoever has played meanwhile, and never the next round', async () => {
  const { host, game, first, turns } = await start([BEN], { rules: { turnsPerRound: 3 } });
  await host.roll(game);
  expect([await reply(first, 'roll'), await reply(first, 'roll')]).toEqual(['rolled', 'standing']);
  expect((await turns()).map(({ seat }) => seat)).toEqual([1, 1, 1, 0, 0, 0]);
});

test('any words play, and only those after "roll" are posted, once and with no link', async () => {
  const { first, mail, said } = await start([ROBO]);
  let [latest, count] = [first, 1];
  const answerTo = async (words) => {
    expect(await reply(latest, words)).toBe('rolled');
    return (latest = await mail(/Your turn/, ++count)).text;
  };
  expect(await answerTo('Ring me about the hospital')).toContain('Your words were not posted');
  expect(await answerTo('')).not.toContain('not posted');
  expect(await answerTo(`Roll! This would not open: ${first.link}\n\nRing me`)).toMatch(
    /you said: “This would not open: \[…\]”\s+The rest of your mail was not posted/,
  );
  expect(await answerTo(`Roll! This would not open: ${first.link}`)).toContain('said them before');
  expect(await said()).toEqual(['0: This would not open: […]']);
});

test('a robot that answers every mail plays five turns a day, and then the exchange ends', async () => {
  const { first, mail, count, turns } = await start([ROBO]);
  let latest = first;
  // It repeats our mail with no marks, as a help desk does.
  const echo = () => reply(latest, `Thank you for your mail.\n\n${latest.text}`);
  for (let played = 1; played <= 5; played++) {
    expect(await echo()).toBe('rolled');
    latest = await mail(/Your turn/, played + 1);
  }
  let answers = 0;
  for (; answers < 20; latest = await mail(/Help/, ++answers)) {
    expect(await echo()).toBe('help');
    if ((await count(/Help/)) === answers) break;
  }
  expect([answers, (await turns()).length]).toEqual([7, 10]);
  expect(latest.text).toMatch(/^Your reply played nothing[^]*the word “roll”/);

  expect(await reply(latest, 'Oh, I would like to roll')).toBe('rolled');
  const next = await mail(/Your turn/, 7);
  expect([await reply(next, 'Go'), await count(/Help/)]).toEqual(['help', 8]);
  service.clock.advance(24 * 3600);
  expect(await reply(next, 'Go')).toBe('rolled');
});

test("a reply to From plays nothing, and is answered at the seat's address by a mail that can play", async () => {
  const { first, mail, turns, said } = await start([ROBO]);
  const to = first.from.value[0].address;
  expect(await reply(first, 'Roll! Hello', { to, headers: 'Auto-Submitted: auto-replied\n' })).toBe(
    'ignored',
  );
  expect(await reply(first, 'Roll! Hello', { to })).toBe('help');
  expect(await reply(first, 'stop', { to: `games${/\+\w+/.exec(first.messageId)}@example.org` })).toBe(
    'help',
  );
  expect([await turns(), await said(), mailbox.to('other@example.org')]).toEqual([[], [], []]);
  const answer = await mail(/Help/);
  expect(answer.text).toMatch(/^Your reply played nothing/);
  expect(await reply(answer, 'Again, then')).toBe('rolled');
});

test('"stop" ends the mail of that game, and one answer undoes it', async () => {
  const { host, at, first, mail, count, turns } = await start([ROBO]);
  const raw = replyTo(first, 'STOP');
  expect([await deliver(raw), await reply(first, 'Unsubscribe')]).toEqual(['stopped', 'stopped']);
  const { link } = await mail(/Mail stopped/);
  expect([await count(/Mail stopped/), await turns()]).toEqual([1, []]);
  expect((await host.read(at())).seats[0].mailStatus).toBe('unsubscribed');
  expect(await service.read(`${link.pathname}/status`)).toMatchObject({ scope: 'game' });

  await service.delete(link.pathname).expect(204);
  expect(await deliver(raw)).toBe('repeated');
  expect(await service.read(`${link.pathname}/status`)).toMatchObject({ unsubscribed: false });
});

test.each([
  ['abuse', 'stopped', 'all'],
  ['not-spam', 'not-ours', null],
])('a feedback report of %s is %s', async (type, result, scope) => {
  const { first, count } = await start([ROBO]);
  const parts = [
    'text/plain\n\nThis is a report.',
    `message/feedback-report\n\nFeedback-Type: ${type}\nVersion: 1\n`,
    `message/rfc822\nContent-Disposition: inline\n\n${first.raw}`,
  ].map((part) => `--arf\nContent-Type: ${part}\n`);
  const head =
    'To: abuse@example.org\nContent-Type: multipart/report; report-type=feedback-report; boundary=arf';
  expect(await deliver(`${head}\n\n${parts.join('')}--arf--\n`)).toBe(result);
  expect([(await service.read(`${first.unsubscribePath}/status`)).scope, await count(/./)]).toEqual([
    scope,
    2,
  ]);
});

test('a yes that comes too late is told so, and a reply to an invitation posts nothing', async () => {
  const late = await invite([BEN, ROBO]);
  await late.host.post(late.at('/start')).expect(200);
  expect(await reply(late.invitation, 'Count me in')).toBe('standing');
  expect((await late.mail(/Too late/)).text).toContain('The game began without you');

  const { invitation, mail, said } = await invite([ROBO]);
  expect(await reply(invitation, 'Yes. Ring me about the hospital')).toBe('accepted');
  await mail(/Your turn/);
  expect(await reply(invitation, 'Roll! Ring me')).toBe('rolled');
  expect(await said()).toEqual([]);
});

test('a bounce that is not about the mailbox fails the mail until the next one leaves, and moves no seat', async () => {
  const { host, at, first, mail } = await start([ROBO]);
  const status = async () => (await settled(), await host.read(at())).seats[0].mailStatus;
  await settled();
  expect(await reply(first, '550 relay not permitted', { to: first.sender, headers: BOUNCE })).toBe(
    'bounced',
  );
  expect(await status()).toBe('failed');
  await host.patch(at('/seats/0'), { email: 'new@example.org' }).expect(409);
  await reply(first, 'roll');
  await mail(/Your turn/, 2);
  expect(await status()).toBe('sent');
});

test('a worker that fails is a 503, and the next delivery plays', async () => {
  const raw = replyTo((await start([ROBO])).first, 'roll');
  const run = jest.spyOn(service.part(WorkerPool), 'run');
  run.mockRejectedValueOnce(new Problem('too-complex', phrase('mail-not-handled')));
  expect(outcome(await post(raw))).toBe('503 unavailable');
  run.mockRestore();
  expect(await deliver(raw)).toBe('rolled');
});

test('200 replies at once are all played', async () => {
  const host = await service.newPlayer();
  const seats = Array.from({ length: 10 }, (_, seat) => ({ name: `Guest ${seat}` }));
  const addresses = [];
  while (addresses.length < 200) {
    const { id } = await host.newGame({ seats, rules: { turnsPerRound: 1 } });
    const game = await service.part(GameQueries).require(id);
    addresses.push(...game.seats.map((seat) => replyAddress(service.config(), game, seat)));
  }
  const outcomes = await Promise.all(addresses.map((to) => deliver(`To: ${to}\n\nGo on`)));
  expect(outcomes).toEqual(Array(200).fill('rolled'));
});

test('a mailbox that has no keywords is read all the same', async () => {
  const { first, turns } = await start([ROBO]);
  const imap = await startPlainImap(replyTo(first, 'Go on, then'));
  const stopping = new AbortController();
  const session = new ImapSession(imap.url, service.part(InboundService), service.clock, service.part(Log));
  const ended = session.run(stopping.signal, () => {}).catch(() => {});
  await eventually(() => expect(imap.flags).toEqual(['\\Seen'])).finally(() => stopping.abort());
  await ended;
  imap.close();
  expect(await turns()).toHaveLength(2);
});

test('an invitation is asked again until it is answered', async () => {
  const { host, at, invitation, mail, count, said } = await invite([BEN]);
  for (const words of ['No problem!', 'roll it', '']) expect(await reply(invitation, words)).toBe('help');
  expect([await count(/Help/), await said()]).toEqual([3, []]);
  expect((await mail(/Help/)).text).toMatch(/^Your reply changed nothing/);

  expect(await reply(invitation, 'No.')).toBe('declined');
  await mail(/Declined/);
  expect((await host.read(at())).seats[0]).toMatchObject({ status: 'open', declinedBy: 'Gran' });
  expect(await reply(invitation, 'yes')).toBe('ignored');
});

test('"no" gives up no seat in answer to any mail but the invitation', async () => {
  const { invitation, mail } = await invite([{ open: true }]);
  await reply(invitation, 'yes');
  expect(await reply(await mail(/You are in/), 'no')).toBe('standing');
  expect(await reply(invitation, 'yes')).toBe('standing');
});

test('with real dice nothing is played, and the answer has the link', async () => {
  const { first, mail, turns } = await start([BEN], { dice: { source: 'manual' } });
  expect(await reply(first, 'roll')).toBe('manual-dice');
  expect((await mail(/Throw your dice/)).token).toBe(first.token);
  expect(await turns()).toEqual([]);
});

test("automatic mail, the envelope's code, a changed code, a replaced link and an erased seat get nothing", async () => {
  const { host, at, first, mail, count, turns, said } = await start([BEN, ROBO]);
  const address = first.replyTo.value[0].address;
  const mistyped = address.replace(/.@/, (last) => (last === '0@' ? '1@' : '0@'));
  for (const options of [
    { headers: 'Auto-Submitted: auto-replied\n' },
    { headers: BOUNCE },
    { to: first.sender },
    { to: first.sender, headers: 'Auto-Submitted: auto-replied\n' },
    { to: mistyped },
  ])
    expect(await reply(first, 'Roll call is on Monday', options)).toBe('ignored');
  expect([await count(/./), (await host.read(at())).seats[0].mailStatus]).toEqual([2, 'sent']);

  await host.post(at('/seats/0/link')).expect(200);
  const renewed = await mail(/New link/);
  expect(await reply(first, 'roll')).toBe('ignored');
  expect(await reply(first, '', { to: first.sender, headers: BOUNCE })).toBe('ignored');
  expect(await turns()).toEqual([]);

  await service.as(renewed.token).delete(at('/seats/0')).expect(204);
  expect(await reply(renewed, 'roll, I am still here')).toBe('ignored');
  expect(await said()).toEqual([]);
});

test("a final bounce fails the seat's mail once, and a reply from that address cancels its replacement", async () => {
  const { host, at, first, mail } = await start([ROBO]);
  const seat = async () => (await host.read(at())).seats[0];
  await settled();
  const bounce = replyTo(first, 'No such user', { to: first.sender, headers: BOUNCE });
  expect(await deliver(bounce)).toBe('bounced');
  expect((await seat()).mailStatus).toBe('failed');

  await host.patch(at('/seats/0'), { email: 'new@example.org' }).expect(200);
  expect(await reply(first, 'roll')).toBe('rolled');
  await mail(/Your turn/, 2);
  await settled();
  expect(await deliver(bounce)).toBe('repeated');
  const { mailStatus, pendingEmail } = await seat();
  expect([mailStatus, pendingEmail]).toEqual(['sent', undefined]);
});

test('behind a relay a refusal lasts until any reply, and the bounce of a new address cancels the change', async () => {
  const { host, at, first, mail } = await start([ROBO]);
  const seat = async () => (await settled(), await host.read(at())).seats[0];
  const bounce = (sent) => reply(sent, 'No such user', { to: sent.sender, headers: BOUNCE });
  await settled();
  await bounce(first);
  service.clock.advance(3 * 86_400);
  await mail(/Reminder/);
  expect((await seat()).mailStatus).toBe('failed');

  await host.patch(at('/seats/0'), { email: 'typo@example.org' }).expect(200);
  expect(await bounce(await mailbox.waitFor('typo@example.org'))).toBe('bounced');
  expect(await seat()).not.toHaveProperty('pendingEmail');

  expect(await reply(first, 'I am here')).toBe('rolled');
  expect((await seat()).mailStatus).toBe('sent');
  await host.patch(at('/seats/0'), { email: 'new@example.org' }).expect(409);
});

test("a reply to a guest's mail is the host's roll and the host's words", async () => {
  const host = await mailbox.confirmedPlayer(service, 'Ada', 'ada@example.org');
  const game = await host.newGame({ seats: [BEN, { playerId: host.id }] });
  expect(await reply(await mailbox.waitFor('ada@example.org', /turn/), `roll ${'🐍'.repeat(600)}`)).toBe(
    'rolled',
  );
  expect(await host.read(`/games/${game.id}/turns/1`)).toMatchObject({ seat: 0, onBehalf: true });
  expect((await host.read(`/games/${game.id}/messages`)).items).toMatchObject([
    { seat: 1, text: `${'🐍'.repeat(499)}…` },
  ]);
});

test('the route takes only its own secret, and up to 50 MiB of anything', async () => {
  const player = await service.newPlayer();
  for (const client of [service, player, service.as('wrong')])
    expect(outcome(await client.post('/mail/inbound', 'roll'))).toBe('401 unauthenticated');
  expect(outcome(await service.as(SECRET).get('/players/me'))).toBe('401 unauthenticated');

  const { first, turns } = await start([ROBO]);
  const largest = Buffer.alloc(50 * 2 ** 20, `${'x'.repeat(75)}\n`);
  largest.write(`${replyTo(first, 'roll')}\n`);
  const { status, body } = await post(Buffer.alloc(largest.length + 1));
  expect([status, body.detail]).toEqual([413, expect.stringContaining('50 MiB')]);
  expect(await deliver(largest)).toBe('rolled');
  expect((await turns())[0].clientSeed).toBe(hash('sha256', largest));
  for (const raw of ['', '{}', `To: games+${'0'.repeat(32)}@example.org\n\nroll`])
    expect(await deliver(raw)).toBe('not-ours');

  Object.assign(service.config(), { inboundSecret: undefined });
  expect(outcome(await post('roll'))).toBe('404 not-found');
});
