import { randomUUID } from 'node:crypto';
import { Outbox } from '../../src/platform/outbox/outbox.js';
import { wordsIn } from '../../src/words/index.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { useService } from '../support/service.js';

const SECRET = 'the-secret-of-the-pipe';
const mailbox = useMailbox();
const service = useService(() => ({
  SMTP_URL: mailbox.url(),
  MAIL_REPLY_TO: 'games@example.org',
  INBOUND_SECRET: SECRET,
}));

/** What each types, and the line that their mail program puts above the quote. */
const FAMILY = [
  {
    seat: { name: 'नानी', language: 'hi', timeZone: 'Asia/Kolkata' },
    typed: { yes: 'haan', roll: 'पासा फेंको' },
    wrote: 'सोम, 4 जन॰ 2027 को 2:30 pm बजे Ladderpost <games@example.org> ने लिखा:',
  },
  {
    seat: { name: 'ليلى', language: 'ar', timeZone: 'Africa/Cairo' },
    typed: { yes: 'نَعَم، شكرًا', roll: 'ارمِ' },
    wrote: 'في الاثنين، 4 يناير 2027 في 11:00 ص تمت كتابة ما يلي بواسطة Ladderpost <games@example.org>:',
  },
  {
    seat: { name: 'Lucía', language: 'es-MX', timeZone: 'America/Mexico_City' },
    typed: { yes: '¡Sí!', roll: 'Hola, tirar por favor' },
    wrote: 'El lun, 4 ene 2027 a las 3:00, Ladderpost (<games@example.org>) escribió:',
  },
  {
    seat: { name: 'Budi', language: 'id', timeZone: 'Asia/Jakarta' },
    typed: { yes: 'Iya', roll: 'kocok' },
    wrote: 'Pada Sen, 4 Jan 2027 pukul 16.00 Ladderpost <games@example.org> menulis:',
  },
].map(({ seat, ...person }) => ({
  ...person,
  seat: { ...seat, email: `${seat.language.toLowerCase()}@example.org` },
  words: wordsIn(seat.language.slice(0, 2), seat.timeZone),
}));

async function reply({ wrote }, mail, typed) {
  const headers = `From: someone@example.org\nTo: ${mail.replyTo.value[0].address}\nMessage-ID: <${randomUUID()}@example.org>`;
  const raw = `${headers}\nContent-Type: text/plain; charset=utf-8\n\n${typed}\n\n${wrote}\n${mail.text.replace(/^/gm, '> ')}`;
  return (await service.as(SECRET).post('/mail/inbound').type('message/rfc822').send(raw).expect(202)).body
    .outcome;
}

/** Waits for a person's `count`th mail whose subject has one of these tags. A second "your turn" waits some minutes. */
const mailTo = ({ seat, words }, tags, count = 1) =>
  eventually(() => {
    const isTagged = ({ subject }) => tags.some((tag) => subject.startsWith(`[${words.t(tag)}]`));
    const mail = mailbox.to(seat.email).filter(isTagged)[count - 1];
    if (mail) return mail;
    service.part(Outbox).wake();
    throw new Error(`${seat.email} has had ${mailbox.to(seat.email).map(({ subject }) => subject)}`);
  });

test('a family of four, each in another language and zone, finishes a game by reply', async () => {
  const host = await service.newPlayer('आशा');
  const game = await host.newGame({
    board: {
      size: 12,
      jumps: [
        { from: 2, to: 7 },
        { from: 8, to: 3 },
      ],
    },
    script: [2, 1, 3, 4, 1, 2, 1, 1, 6, 1, 1, 1, 3],
    timeZone: 'Europe/London',
    deadline: { seconds: 86_400, restDays: ['sunday'] },
    seats: FAMILY.map(({ seat }) => seat),
  });
  for (const person of FAMILY)
    expect(await reply(person, await mailTo(person, ['mail-invitation-tag']), person.typed.yes)).toBe(
      'accepted',
    );

  for (let state; (state = await service.read(`/games/${game.id}`)).status === 'active';) {
    const person = FAMILY[state.currentSeat];
    const mail = await mailTo(person, ['mail-turn-tag'], Math.ceil(state.nextTurn / FAMILY.length));
    const { locale } = person.words;
    const due = new Date(state.dueAt).toLocaleTimeString('en-GB', {
      timeZone: person.seat.timeZone,
      hour12: true,
    });
    expect(mail.text).toMatch(
      new RegExp(`(${due.split(':')[0]}|${Number(due.split(':')[0]) + 12}|00)[:.]${due.split(':')[1]}`),
    );
    expect(mail.html).toContain(`lang="${locale}"`);
    expect(mail.raw.length).toBeLessThan(100_000);
    service.clock.advance(601);
    expect(await reply(person, mail, person.typed.roll)).toBe('rolled');
  }

  expect(await service.read(`/games/${game.id}`)).toMatchObject({ winnerSeat: 0, nextTurn: 14 });
  expect((await host.read(`/games/${game.id}/messages`)).items).toEqual([]);
  for (const person of FAMILY) await mailTo(person, ['mail-result-tag']);
  for (const { seat } of FAMILY.slice(0, 2))
    for (const { subject, text } of mailbox.to(seat.email))
      expect(`${subject} ${text}`.replace(/http\S+|\d+:[0-9a-f]{64}|Lucía|Budi|Ladderpost/g, '')).not.toMatch(
        /[a-z]{2}/i,
      );
});

test("a player's confirmation is in their language, and so is the page that it opens", async () => {
  await service.newPlayer('Lucía', { email: 'lucia@example.org', language: 'es' });
  const { subject, link } = await mailbox.waitFor('lucia@example.org');
  expect([subject, link.search]).toEqual([wordsIn('es').t('mail-confirm-subject'), '?language=es']);
});

test("a guest's mail is in the host's language, and its unsubscribe link works in one click", async () => {
  const host = await mailbox.confirmedPlayer(service, 'Sari', 'sari@example.org');
  await host.patch('/players/me', { language: 'id' }).expect(200);
  const game = await host.newGame({
    seats: [
      { name: 'Ann', language: 'hi' },
      { name: 'Ben', language: 'hi' },
    ],
  });
  await service.as(game.seats[1].token).post(`/games/${game.id}/resign`).expect(200);
  const mail = await mailbox.waitFor('sari@example.org', /./, 2);
  expect(mail.html).toContain(`lang="${wordsIn('id').locale}"`);
  const { pathname, search } = new URL(mail.headers.get('list').unsubscribe.url);
  expect(search).toBe('?language=id');
  await service
    .post(pathname + search)
    .type('form')
    .send('List-Unsubscribe=One-Click')
    .expect(200);
});
