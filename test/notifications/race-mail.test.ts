import { randomUUID } from 'node:crypto';
import { submissionOf } from '../../src/channels/mail/replies/proof.js';
import { afterDone } from '../../src/channels/mail/replies/reading/meaning.js';
import { ownWords } from '../../src/channels/mail/replies/reading/own-words.js';
import { BOARD, newRace } from '../races/support.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const SECRET = 'the-secret-of-the-pipe';
const mailbox = useMailbox();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  MAIL_REPLY_TO: 'games@example.org',
  INBOUND_SECRET: SECRET,
  INVITATIONS_NEED_ADDRESS: 'true',
}));

const UNTRUE_OF_A_RACE = /rematch|\bwon\b|winner|table talk|other players|ended the game/i;

/** A race with Gran, who has only mail, and Eve, who stays at the start. */
async function enter(settings, hostName = 'Ada') {
  const [email, hostEmail] = [`${randomUUID()}@example.org`, `${randomUUID()}@example.org`];
  const host = await mailbox.confirmedPlayer(service, hostName, hostEmail);
  const race = await newRace(host, settings);
  const eve = await race.join();
  const gran = await race.add({ name: 'Gran', email });
  let read = 0;

  /** Waits for her next mail, which must have this tag. */
  async function next(tag) {
    const mail = await mailbox.waitFor(email, /./, ++read);
    expect(/^\[(.*?)\]/.exec(mail.subject)[1]).toBe(tag);
    expect(mail.text).not.toMatch(UNTRUE_OF_A_RACE);
    return mail;
  }

  /** Replies above the quoted mail, and gives the answer. */
  async function reply(mail, words, outcome, tag) {
    const raw = `From: ${email}\nTo: ${mail.replyTo.text}\nIn-Reply-To: ${mail.messageId}\nMessage-ID: <${randomUUID()}@example.org>\n\n${words}\n\nOn 2 April 2026, Ladderpost wrote:\n${mail.text.replace(/^/gm, '> ')}`;
    const send = async () =>
      (await service.as(SECRET).post('/mail/inbound').type('message/rfc822').send(raw).expect(202)).body
        .outcome;
    expect([await send(), await send()]).toEqual([outcome, 'repeated']);
    return next(tag);
  }

  /** She has had no mail but what was read, and the host none but the confirmation. */
  async function nothingElse(waiting = 0) {
    await drained(service, waiting);
    expect([mailbox.to(email).length, mailbox.to(hostEmail).length]).toEqual([read, 1]);
  }

  const tries = async () => (await host.read(`${race.path}/submissions`)).items;
  return { host, race, eve, gran, next, reply, nothingElse, tries };
}

test('a reader finishes a challenge by mail alone', async () => {
  const { host, race, gran, next, reply, nothingElse, tries } = await enter(
    { gate: 'honour', script: [2, 2, 1, 5], waiting: true, name: 'Read at evil.example' },
    'www.evil.example',
  );
  const welcome = await next('Entered');
  expect(welcome.text.replaceAll('\u200a', '')).toMatch(
    /^www.evil.example has entered you in a race[^]*“Read at evil.example”[^]*when the host starts the race/,
  );
  expect(welcome.subject + welcome.text + welcome.html).not.toContain('evil.example');
  expect(welcome.text).not.toContain('Reply');
  expect([welcome.link.href, typeof welcome.unsubscribePath]).toEqual([gran.playUrl, 'string']);
  await reply(welcome, 'Lovely, thanks', 'standing', 'How things stand');

  await host.post(`${race.path}/start`).expect(200);
  const first = await reply(await next('Started'), 'Off we go', 'rolled', 'Your task');
  expect(first.text).toMatch(
    /rolled 2[^]*Your words were not kept[^]*cell 2: “Capital of Peru\?”[^]*reply with “done”/,
  );

  const help = await reply(first, 'Roll! Not done yet', 'help', 'Help');
  expect(help.text).toMatch(/^Your reply changed nothing[^]*Capital of Peru/);
  expect(await gran.me()).toMatchObject({ cell: 2, tasksDone: 0 });

  const link = 'https://www.example.org/2026/review---12345';
  const second = await reply(help, `Done!\n\nMy review: ${link}.\n${gran.playUrl}`, 'submitted', 'Your task');
  expect(await tries()).toMatchObject([{ status: 'done', text: `My review: ${link}. […]`, url: link }]);
  expect(second.text).toMatch(/rolled 2[^]*Your proof for cell 2[^]*cell 4: “Say hello”/);

  const late = await reply(first, 'done', 'standing', 'How things stand');
  expect(late.text).toContain('It answered an earlier mail');
  const free = await reply(second, 'done', 'submitted', 'Your turn');
  const last = await reply(free, '', 'rolled', 'Your task');
  expect(last.text).toContain('reached the goal');
  const finish = await reply(last, 'Hi Ada,\ndone: Emma', 'submitted', 'Finished');
  expect(finish.text).toContain('You finished in 1st place of 2.');
  expect(await gran.me()).toMatchObject({ place: 1, tasksDone: 3, finishedAt: expect.any(String) });

  await host.post(`${race.path}/end`).expect(200);
  const result = await next('Result');
  expect(result.text).toMatch(/1st place of 2[^]*the places are final/);
  await reply(result, 'roll', 'standing', 'How things stand');
  expect((await host.read(`${gran.game}/messages`)).items).toEqual([]);
  await nothingElse();
});

test('under approval she is told of the wait, a rejection with its note, the approval and a task that the host closed', async () => {
  const { host, race, gran, next, reply, nothingElse, tries } = await enter({ gate: 'approval', passes: 1 });
  const review = async (body) =>
    race.moderator.post(`${race.path}/submissions/${(await tries()).at(-1).id}/review`, body).expect(200);

  const task = await reply(await next('Entered'), 'roll', 'rolled', 'Your task');
  const sent = await reply(task, 'done, see page 12', 'submitted', 'Proof sent');
  expect(sent.text).not.toContain('Reply');
  const again = await reply(sent, 'done, really', 'standing', 'How things stand');
  expect(again.text).toMatch(/not kept[^]*when a moderator has looked/);

  await review({ approved: false, note: 'Which book?' });
  const rejected = await next('Not approved');
  expect(rejected.text).toMatch(/“Which book\?”[^]*Capital of Peru[^]*one pass/);
  await reply(rejected, 'done Emma', 'submitted', 'Proof sent');
  await review({ approved: true, note: 'Well read' });
  const approved = await next('Approved');
  expect(approved.text).toMatch(/cell 2 is approved[^]*“Well read”[^]*Reply to this mail to roll/);

  // A roll on the page brings its task by mail too.
  await gran.roll().expect(201);
  expect((await next('Your task')).text).toContain('Say hello');
  await host.post(`${gran.game}/task`, { close: true }).expect(201);
  expect((await next('Your turn')).text).toContain('The host has closed your task on cell 4.');
  await host.post(`${race.path}/end`).expect(200);
  expect((await next('Result')).text).toContain('You are on cell 4, in 1st place of 2.');
  await nothingElse();
});

test('a question comes with its choices, and its answer only after the third wrong one', async () => {
  const question = { cell: 2, text: 'Capital of Peru?', answers: ['Lima'] };
  const labels = [question, { cell: 10, text: 'Half?', answers: ['0.5'], choices: ['0.2', '0.5'] }];
  const { eve, race, next, reply, nothingElse } = await enter({
    gate: 'answer',
    board: { ...BOARD, labels },
    script: [2, 3, 5],
  });
  let mail = await reply(await next('Entered'), 'roll', 'rolled', 'Your task');
  mail = await reply(mail, 'done', 'help', 'Help');
  service.clock.advance(60);
  for (const guess of ['Quito', 'Cusco', 'Rome']) {
    expect(mail.raw + mail.text).not.toMatch(/\bLima\b/);
    service.clock.advance(4);
    mail = await reply(mail, `Done ${guess}`, 'submitted', 'Try again');
    expect(mail.text).toContain(`“${guess}” is not right`);
  }
  expect(mail.text).toContain('The right answer is “Lima”');

  // However slow the test, this one comes within the wait.
  service.clock.advance(-60);
  expect((await reply(mail, 'done Lima', 'help', 'Help')).text).toContain('was not counted');
  service.clock.advance(64);
  mail = await reply(mail, 'done\nlima.\nLove, Gran', 'submitted', 'Right');
  mail = await reply(await reply(mail, 'ok', 'rolled', 'Your turn'), 'ok', 'rolled', 'Your task');
  const [, choice] = /• 0.*\n\n• (.*)/.exec(mail.text);

  // With Eve gone, her finish ends the race, and one mail says both.
  await eve.delete(`${race.path}/entrants/me`).expect(204);
  expect((await reply(mail, `done ${choice}`, 'submitted', 'Result')).text).toMatch(
    /is right[^]*1st place of 1/,
  );
  await service.get(race.path).expect(200);
  await nothingElse();
});

test('where tasks are only shown any reply rolls, but a robot gets five a day, and "stop" stops the mail', async () => {
  const labels = [{ cell: 1, text: 'Wave' }];
  const { host, race, next, reply, nothingElse } = await enter({ board: { size: 30, labels }, script: [1] });
  let mail = await reply(await next('Entered'), 'Ticket received', 'rolled', 'Your task');
  expect(mail.text).toContain('cell 1: “Wave”');
  for (let count = 1; count < 5; count++) mail = await reply(mail, 'Ticket received', 'rolled', 'Your turn');
  mail = await reply(mail, 'Ticket received', 'help', 'Help');
  mail = await reply(mail, 'done', 'rolled', 'Your turn');
  await reply(mail, 'stop', 'stopped', 'Mail stopped');
  await host.post(`${race.path}/end`).expect(200);
  await nothingElse();
});

test('a host must have confirmed an address to enter one, and can cause it only thirty tasks a day', async () => {
  const unconfirmed = await service.newPlayer();
  const { path } = await newRace(unconfirmed);
  await unconfirmed.post(`${path}/entrants`, { name: 'Gran', email: 'gran@example.org' }).expect(403);

  const board = { size: 10, jumps: [{ from: 3, to: 2 }], labels: [{ cell: 2, text: 'Again' }] };
  const { host, gran, next, nothingElse } = await enter({ board, script: [2, ...Array(40).fill(1), 5, 3] });
  await next('Entered');
  for (let count = 0; count < 31; count++) {
    await host.post(`${gran.game}/turns`).expect(201);
    if (count < 30) await next('Your task');
  }
  await nothingElse(1);
  service.clock.advance(24 * 3600);
  await next('Your task');
});

const TOKEN = `lps_${'aB3'.repeat(14)}x`;
const URL = 'https://example.org/a_(b)';

test.each([
  ['DONE.', 'honour', {}],
  ['OK, done - read Emma\n\nLoved it', 'honour', { text: 'read Emma\n\nLoved it' }],
  [`done (${URL})`, 'honour', { text: `(${URL})`, url: URL }],
  [
    'done\nhttps://example.org/2026/1.25',
    'honour',
    { text: 'https://example.org/2026/1.25', url: 'https://example.org/2026/1.25' },
  ],
  [`<p>Done: <a href="${URL}">my review</a></p>`, 'honour', { text: `my review ${URL}`, url: URL }],
  [`done https://games.example/race#${TOKEN.slice(0, 9)}\n${TOKEN.slice(9)}`, 'honour', { text: '[…]' }],
  ['done -5\nSent from my iPad', 'answer', { answer: '-5' }],
  ['Done: .5', 'answer', { answer: '.5' }],
  ...['Not done', 'Hi, almost done', 'Done? Not yet', 'Donegal', 'Well done!', '> done'].map((words) => [
    words,
    'honour',
    null,
  ]),
])('the reply %j under %s sends %j', (written, gate, sent) => {
  const body = written.startsWith('<') ? { html: written } : { text: written };
  const proof = afterDone(ownWords(body, 'words-and-links'), 'en');
  expect(proof === null ? null : submissionOf(proof, { gate })).toEqual(sent);
});
