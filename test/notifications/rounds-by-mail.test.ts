import { answerJob } from '../../src/channels/mail/mail-jobs.js';
import { GameMailer } from '../../src/channels/mail/game-mailer.js';
import { GameEditor, GameQueries, playOwedTurns } from '../../src/games/index.js';
import { Database } from '../../src/platform/database/index.js';
import { OutboxRepository } from '../../src/platform/index.js';
import { readRecord, verifyRecord } from '../../src/record/index.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const service = useService(() => ({ SMTP_URL: mailbox.url(), MAIL_REPLY_TO: 'games@example.org' }));

const HOUR = 3600;
let addresses = 0;

/** Invites these names by mail, and has them accept unless `accepting` is false. `others` take the seats after theirs. */
async function table(names, { others = [], accepting = true, ...settings } = {}) {
  const host = await service.newPlayer('Hana');
  const invited = names.map((name) => ({ name, email: `reader${++addresses}@example.org` }));
  const game = await host.newGame({ seats: [...invited, ...others], ...settings });
  const people = [];
  for (const { name, email } of invited) {
    const invitation = await mailbox.waitFor(email);
    people.push({ name, email, invitation, ...service.as(invitation.token) });
  }
  if (accepting) for (const person of people) await person.post(`/games/${game.id}/accept`).expect(200);
  await drained(service);
  return { host, game, people, path: `/games/${game.id}` };
}

/** What the reading of replies does with "roll". */
function replyRoll(game, seat) {
  return service.part(GameEditor).change(game.id, (draft) => {
    const turn = draft.game.state.nextTurn;
    playOwedTurns(draft, seat, {});
    draft.announce({ type: 'seat.replied', seat, turn });
  });
}

async function answer(game, seat, kind) {
  const job = answerJob(game, { seat }, kind);
  await service.part(OutboxRepository).add(service.part(Database), job, service.clock.now());
  await drained(service);
}

const tags = ({ email }) => mailbox.to(email).map(({ subject }) => /^\[(.+?)]/.exec(subject)[1]);
const latest = ({ email }) => mailbox.to(email).at(-1);

afterEach(() => service.sql('UPDATE games SET wake_at = NULL'));

test('four seats finish a game from their mail, with one tap each a round', async () => {
  const { game, people, path } = await table(['Ada', 'Ben', 'Cy', 'Di'], {
    board: { size: 30, jumps: [{ from: 14, to: 9 }], rules: { overshoot: 'win' } },
    rules: { turnsPerRound: 3 },
  });
  const played = [];

  for (let state = await service.read(path); state.status === 'active'; state = await service.read(path)) {
    const lastRound = played.at(-1) ?? [];
    played.push([]);
    service.clock.advance(HOUR);
    for (const seat of state.awaitedSeats.toReversed()) {
      const mails = mailbox.to(people[seat].email, /Your turn/);
      expect(mails).toHaveLength(state.round);
      const { text, token } = mails.at(-1);
      expect(text).toContain(`Round ${state.round} is open. One tap plays`);
      expect(text).not.toMatch(/\bwon\b|winner/);
      for (const [other, { name }] of people.entries()) {
        const rolls = lastRound
          .filter((turn) => turn.seat === other)
          .flatMap(({ moves }) => moves.map(({ roll }) => roll));
        expect(text).toMatch(
          new RegExp(`^- \\[\\w+] ${name}${other === seat ? ' \\(you\\)' : ''}: ${rolls.join(', ')}`, 'm'),
        );
      }

      // Someone who reached the goal first may have left this seat nothing to play for.
      if (!(await service.read(path)).awaitedSeats.includes(seat)) continue;
      const turn = await service.as(token).roll(game);
      played.at(-1).push(turn, ...turn.followUps);
    }
    await drained(service);
  }

  const { winnerSeat } = await service.read(path);
  expect(played.length).toBeGreaterThan(0);
  for (const [seat, person] of people.entries()) {
    expect(mailbox.to(person.email, /Result/)).toHaveLength(1);
    expect(latest(person).text).toContain(`${seat === winnerSeat ? 'You' : people[winnerSeat].name} won!`);
  }
  const receipts = mailbox.to(people[0].email).map(({ text }) => {
    const [, turn, hash] = /(\d+):([0-9a-f]{64})/.exec(text);
    return { turn: Number(turn), hash };
  });
  expect(receipts[0].turn).toBe(0);
  expect(verifyRecord(readRecord((await service.get(`${path}/record`)).text), receipts).outcome).toBe(
    'valid',
  );
});

test('a seat at the goal is not told that it has won while another can beat it', async () => {
  // With at most 6 a turn, 13 cells take 3 turns or more, and the earlier seat may play as many.
  const board = { size: 13, rules: { overshoot: 'win', bonusRolls: [] } };
  const { game, people } = await table(['Ada', 'Ben'], { board, rules: { turnsPerRound: 20 } });
  await replyRoll(game, 1);
  await drained(service);
  const { text } = latest(people[1]);
  expect(text).toMatch(/Ben \(you\): .*at the goal in \d+ turns, which Ada can still beat/);
  expect(text).toContain('The game is waiting for Ada.');
  expect(text).not.toMatch(/\bwon\b|winner/);
  expect((await service.get(`/games/${game.id}/image.txt`)).text).toMatch(/to play +Ada[^]*at the goal +Ben/);
});

test('a right-to-left name is isolated in the subject, the text and the HTML', async () => {
  const { people } = await table(['Ada'], {
    others: [{ name: 'محمد', bot: true }],
    rules: { turnsPerRound: 1 },
  });
  const { subject, text, html } = latest(people[0]);
  expect(subject).toBe('[Your turn] Snakes and Ladders with \u2068محمد\u2069');
  expect(text).toContain('- [Frog] \u2068محمد\u2069: ');
  expect(text).not.toMatch(/(?<!\u2068)محمد/);
  expect(html).toContain('<td><span dir="auto">محمد</span>: ');
});

test('the fullest mail of a crowded board has its picture, and is under 100 KB', async () => {
  const bots = Array.from({ length: 15 }, (_, n) => ({ name: `${'龍'.repeat(30)}${n}`, bot: true }));
  const board = {
    size: 1024,
    jumps: Array.from({ length: 200 }, (_, n) => ({ from: 620 + 2 * n, to: 5 + 3 * n })),
  };
  const { host, game, people, path } = await table(['Ada'], {
    others: bots,
    board,
    rules: { turnsPerRound: 10 },
  });
  for (let n = 0; n < 4; n++) await host.post(`${path}/messages`, { text: '龍'.repeat(500) }).expect(201);
  await replyRoll(game, 0);
  await drained(service);
  expect(latest(people[0]).text).toMatch(/14: 20 turns from the start, now on \d+/);
  for (const { raw, attachments } of mailbox.to(people[0].email)) {
    expect(raw.length).toBeLessThan(100_000);
    expect(attachments).toHaveLength(1);
  }
});

test("a mail's picture is in its reader's language", async () => {
  const seats = ['en', 'hi', 'hi'].map((language) => ({
    name: 'Ada',
    email: `reader${++addresses}@example.org`,
    language,
  }));
  await (await service.newPlayer()).newGame({ seats });
  const pictures = [];
  for (const { email } of seats) pictures.push((await mailbox.waitFor(email)).attachments[0].content);
  expect(pictures.map((picture) => picture.equals(pictures[1]))).toEqual([false, true, true]);
});

describe('replies', () => {
  test('a mail says what a reply can do, and has addresses of its own for replies and bounces', async () => {
    const { people } = await table(['Ada', 'Ben']);
    const mail = latest(people[0]);
    const replyTo = mail.replyTo.value[0].address;
    expect(people[0].invitation.text).toContain('reply “yes”');
    expect(mail.text).toContain('Reply to this mail to roll');
    expect(mail.html).toContain(`href="mailto:${replyTo}?subject=roll&#38;body=roll"`);
    for (const address of [replyTo, mail.sender]) expect(address).toMatch(/^games\+\w+@example\.org$/);
    expect(mail.sender).not.toBe(replyTo);
  });

  test('the throws come at once, in the same mail as a "your turn" or a result that is due', async () => {
    const settings = { others: [{ name: 'Robo', bot: true }], board: { size: 8 }, script: [4, 1] };
    const {
      game,
      people: [ada],
    } = await table(['Ada'], settings);
    await replyRoll(game, 0);
    await drained(service);
    expect(latest(ada).text).toContain('Your throws:\n- Ada rolled 4 and moved to 4.\n\n');
    expect(latest(ada).text).toContain('Since you last played:\n- Robo rolled 1');
    expect(latest(ada).headers.get('auto-submitted')).toBe('auto-replied');
    await replyRoll(game, 0);
    await drained(service);
    expect(latest(ada).text).toMatch(/^You won!\n\nYour throws:/);
    expect(tags(ada)).toEqual(['Invitation', 'Your turn', 'Your turn', 'Result']);
  });

  test('an answer that had to wait stands for the "your turn" that fell due meanwhile', async () => {
    const {
      host,
      game,
      people: [ada],
    } = await table(['Ada'], { others: [{ name: 'Ben' }], script: [1] });
    mailbox.refusals.set(ada.email, 451);
    await replyRoll(game, 0);
    await drained(service, 1);
    await host.roll(game);
    await drained(service, 2);
    mailbox.refusals.clear();
    service.clock.advance(60);
    await mailbox.waitFor(ada.email, /Your turn/, 2);
    service.clock.advance(HOUR);
    await drained(service);
    expect(tags(ada)).toEqual(['Invitation', 'Your turn', 'Your turn']);
    expect(latest(ada).text).toContain('Your throws:');
  });

  test('every other answer goes at once, but for that to a "yes" which "your turn" has overtaken', async () => {
    const {
      game,
      people: [ada, ben],
    } = await table(['Ada', 'Ben'], { dice: { source: 'manual' } });
    for (const kind of ['accepted', 'standing', 'manual-dice', 'say-roll']) {
      for (const seat of [0, 1]) await answer(game, seat, kind);
    }
    expect(tags(ada)).toEqual(['Invitation', 'Your turn', 'How things stand', 'Throw your dice', 'Help']);
    expect(tags(ben)).toEqual(['Invitation', 'You are in', 'How things stand', 'Throw your dice', 'Help']);
    expect(mailbox.to(ada.email, /Your turn/)[0].html).not.toContain('mailto:');
  });

  test('a decline is answered without a link to the seat', async () => {
    const {
      game,
      people: [ada],
      path,
    } = await table(['Ada', 'Ben'], { accepting: false });
    const before = await service.part(GameQueries).require(game.id);
    await ada.post(`${path}/decline`).expect(200);
    await service.part(GameMailer).acknowledgeDecline(before, before.seats[0]);
    expect(await mailbox.waitFor(ada.email, /Declined/)).toMatchObject({ token: '' });
  });
});

test("table talk is in a seat's next mail, once, and never in an invitation", async () => {
  const {
    host,
    game,
    people: [ada],
    path,
  } = await table(['Ada'], { others: [{ name: 'Ben' }], accepting: false });
  await host.post(`${path}/messages`, { text: 'Watch the <b>snake</b>' }).expect(201);
  await host.post(`${path}/seats/0/link`).expect(200);
  const again = await mailbox.waitFor(ada.email, /Invitation/, 2);
  expect(again.text).not.toContain('Watch the');

  await service.as(again.token).post(`${path}/accept`).expect(200);
  const { text, html } = await mailbox.waitFor(ada.email, /Your turn/);
  expect(text).toContain('Table talk:\n- Hana: “Watch the <b>snake</b>”');
  expect(html).not.toContain('<b>');
  await drained(service);
  await answer(game, 0, 'standing');
  expect(latest(ada).text).not.toContain('Watch the');
});
