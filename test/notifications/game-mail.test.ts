import { createHmac } from 'node:crypto';
import { unsubscribeCode } from '../../src/channels/mail/unsubscribe/unsubscribe-code.js';
import { newId } from '../../src/platform/index.js';
import { addressKey } from '../../src/players/index.js';
import { eventually } from '../support/eventually.js';
import { useMailbox } from '../support/mailbox.js';
import { drained } from '../support/outbox.js';
import { useService } from '../support/service.js';

const mailbox = useMailbox();
const service = useService(() => ({ SMTP_URL: mailbox.url(), MAIL_FROM: 'Club <club@example.org>' }));

let addresses = 0;
const newAddress = () => `reader${++addresses}@example.org`;
const mailStatus = async (host, game) => (await host.read(`/games/${game.id}`)).seats[0].mailStatus;

/** Gran is invited to seat 0, and the host plays Ben in seat 1. Every roll is a 1. */
async function invite(more = {}, email = newAddress()) {
  const host = await service.newPlayer('Ada');
  const game = await host.newGame({
    seats: [{ name: 'Gran', email }, { name: 'Ben' }],
    script: [1],
    ...more,
  });
  return { host, game, email };
}

async function begin(more = {}) {
  const { host, game, email } = await invite(more);
  const gran = service.as((await mailbox.waitFor(email)).token);
  await gran.post(`/games/${game.id}/accept`).expect(200);
  const mail = await mailbox.waitFor(email, /Your turn/);
  await drained(service);
  return { host, game, email, gran, mail };
}

// An earlier test's reminder would otherwise come when a later one moves the clock.
afterEach(() => service.sql('UPDATE games SET wake_at = NULL'));

describe('an invitation', () => {
  test('has text, HTML, the board, a link that plays the seat, and one-click unsubscribing', async () => {
    const { host, game, email } = await invite({
      name: 'Sunday',
      deadline: { seconds: 86400, onMiss: 'skip' },
    });
    expect(game.seats[0]).toMatchObject({ email, mailStatus: 'pending' });
    const mail = await mailbox.waitFor(email);

    expect(mail.from.value).toEqual([{ name: 'Club', address: 'club@example.org' }]);
    expect(mail.subject).toBe('[Invitation] Sunday (Snakes and Ladders)');
    expect(mail.link.href).toBe(`${service.url()}/play/${game.id}#${mail.token}`);
    expect(mail.text).toContain('- [Fox] Gran (you): invited');
    expect(mail.html).toMatch(/aria-label="Fox"[^>]*>🦊/u);
    expect(mail.replyTo).toBeUndefined();
    for (const body of [mail.text, mail.html]) {
      expect(body).toContain('Ada invites you');
      expect(body).toContain('You have 1 day for each turn. After that, you lose the turn,');
      expect(body).toMatch(/\?receipt=0:[0-9a-f]{64}/);
      expect(body).toContain(mail.link.href);
    }
    expect(mail.attachments[0].content.subarray(1, 4).toString()).toBe('PNG');
    expect(mail.html).toContain(`cid:${mail.attachments[0].cid}`);
    expect(mail.raw).toContain(`List-Unsubscribe: <${service.url()}${mail.unsubscribePath}>`);
    expect(mail.raw).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    expect((await service.as(mail.token).read(`/games/${game.id}`)).yourSeats).toEqual([0]);

    await eventually(async () => expect(await mailStatus(host, game)).toBe('sent'));
    for (const other of [service, service.as(mail.token)])
      expect((await other.get(`/games/${game.id}`)).text).not.toMatch(/@|mailStatus/);
  });

  test.each([
    [[], {}],
    [['loaded'], { weights: [1, 1, 1, 1, 1, 9] }],
    [['scripted'], { source: 'scripted', script: [1] }],
    [['manual'], { source: 'manual' }],
  ])('says of the dice: %j', async (said, dice) => {
    const { text } = await mailbox.waitFor((await invite({ script: undefined, dice })).email);
    expect(text.match(/(?<=The dice are )\w+/g) ?? []).toEqual(said);
  });

  test('is all that an address gets until it is accepted, and a link scanner changes nothing', async () => {
    const { host, game, email } = await invite();
    const mail = await mailbox.waitFor(email);
    for (const path of [mail.link.pathname, mail.unsubscribePath]) await service.get(path);
    expect((await host.read(`/games/${game.id}`)).seats[0].status).toBe('invited');
    await host.post(`/games/${game.id}/abort`).expect(200);
    await drained(service);
    expect(mailbox.to(email)).toHaveLength(1);
    expect(await service.sql('SELECT * FROM unsubscriptions')).toEqual([]);
  });

  test('that is mended goes to the new address, with a new link', async () => {
    const { host, game, email } = await invite();
    const old = await mailbox.waitFor(email);
    await drained(service);
    const mended = newAddress();
    const { body } = await host.patch(`/games/${game.id}/seats/0`, { email: mended }).expect(200);
    expect(body.seats[0].mailStatus).toBe('pending');
    await service
      .as((await mailbox.waitFor(mended)).token)
      .post(`/games/${game.id}/accept`)
      .expect(200);
    await service.as(old.token).get(`/games/${game.id}`).expect(401);
  });

  test.each(['<b>Zed</b> "&" =?utf-8?Q?Bcc:x?=', '<b>Zed</b> =?utf-8?Q?=0D=0ABcc:x?='])(
    'keeps %s as text in its subject and markup',
    async (name) => {
      const email = newAddress();
      await (await service.newPlayer(name)).newGame({ name, seats: [{ name, email }, { name }] });
      const { raw, subject, html, text } = await mailbox.waitFor(email);
      expect(raw.split('\r\n\r\n')[0]).not.toContain('Bcc');
      const shown = name.replace(':', ':\u200a');
      expect(subject).toBe(`[Invitation] ${shown} (Snakes and Ladders)`);
      expect(html).not.toMatch(/<b>|"&"/);
      expect(html).toContain('&#60;b&#62;Zed');
      expect(text).toContain(`${shown} invites you`);
    },
  );
});

describe('"your turn"', () => {
  test('comes at most once in 10 minutes, is dropped once played, and tells what has happened since', async () => {
    const { host, game, email, gran, mail: first } = await begin({ script: [1, 3] });
    await gran.roll(game);
    await host.roll(game);
    await drained(service, 1);
    const own = await gran.roll(game);
    const bens = await host.roll(game);
    await drained(service, 2);
    service.clock.advance(8 * 60);
    await drained(service, 2);
    expect(mailbox.to(email, /Your turn/)).toHaveLength(1);

    service.clock.advance(2 * 60);
    await drained(service);
    const [, second, ...more] = mailbox.to(email, /Your turn/);
    expect(more).toEqual([]);
    expect(second.text).toContain(`Since you last played:\n- ${bens.text}\n\n`);
    expect(second.text).not.toContain(own.text);
    expect(second.text).toContain(`4:${bens.hash}`);
    expect(second).toMatchObject({ link: first.link, references: first.references });
    expect(second.messageId).not.toBe(first.messageId);
  });

  test('under a deadline of one minute comes after 30 seconds, and one that was refused holds up no other', async () => {
    const { host, game, email, gran } = await begin({ deadline: { seconds: 60 } });
    const comeRound = async () => [await gran.roll(game), await host.roll(game)];
    await comeRound();
    await drained(service, 1);
    mailbox.refusals.set(email, 550);
    service.clock.advance(30);
    await eventually(async () => expect(await mailStatus(host, game)).toBe('failed'));

    mailbox.refusals.clear();
    await comeRound();
    await drained(service);
    expect(mailbox.to(email, /Your turn/)).toHaveLength(2);
    expect(await mailStatus(host, game)).toBe('sent');
  });

  test('has one reminder, after 3 days when there is no deadline', async () => {
    const { email } = await begin();
    service.clock.advance(3 * 86400);
    expect((await mailbox.waitFor(email, /Reminder/)).text).toContain('It is still your turn, Gran');
    await drained(service);
    service.clock.advance(30 * 86400);
    await mailbox.waitFor((await invite()).email);
    await drained(service);
    expect(mailbox.to(email)).toHaveLength(3);
  });

  test('gives a player a link for their seat, which neither they nor the host are shown and which ends with the player', async () => {
    const email = newAddress();
    const player = await mailbox.confirmedPlayer(service, 'Cy', email);
    const host = await service.newPlayer();
    const game = await host.newGame({ seats: [{ playerId: player.id }, { name: 'Ben' }] });
    const byLink = service.as((await mailbox.waitFor(email, /Invitation/)).token);
    await byLink.post(`/games/${game.id}/accept`).expect(200);
    expect((await mailbox.waitFor(email, /Your turn/)).token).toBe(byLink.token);
    await byLink.roll(game);
    await byLink.get('/players/me').expect(403);
    await host.post(`/games/${game.id}/seats/0/link`).expect(409);
    await host.post(`/games/${game.id}/abort`).expect(200);

    for (const asker of [host, player, byLink]) {
      const { body } = await asker.post(`/games/${game.id}/rematch`);
      expect(body.seats[1].playerId).toBe(player.id);
      expect(JSON.stringify(body.seats[1])).not.toMatch(asker === byLink ? /@/ : /lps_|@/);
    }
    await player.delete('/players/me').expect(204);
    await byLink.get(`/games/${game.id}`).expect(401);
  });

  test("goes to the host for a guest's seat, and the host gets one result", async () => {
    const email = newAddress();
    const host = await mailbox.confirmedPlayer(service, 'Ada', email);
    const game = await host.newGame();
    const mail = await mailbox.waitFor(email, /Your turn/);
    expect(mail.text).toContain('It is Ann’s turn');
    expect(mail.link.href).toBe(game.seats[0].playUrl);
    await host.post(`/games/${game.id}/resign`, { seat: 0 }).expect(200);
    await drained(service);
    expect(mailbox.to(email, /Result/).map(({ text }) => text.split('\n')[0])).toEqual(['Ben won!']);
  });

  test('never goes to an address that is not confirmed', async () => {
    const email = newAddress();
    const host = await service.newPlayer('Ada', { email });
    await host.newGame({ seats: [{ playerId: host.id }, { name: 'Ben' }] });
    await drained(service);
    expect(mailbox.to(email).map(({ subject }) => subject)).toEqual(['Confirm your address for Ladderpost']);
  });
});

test('a replaced link is mailed, and the old one stops working', async () => {
  const { host, game, email, gran } = await begin();
  await host.post(`/games/${game.id}/seats/0/link`).expect(200);
  await service.as((await mailbox.waitFor(email, /New link/)).token).roll(game);
  await gran.get(`/games/${game.id}`).expect(401);
});

describe('unsubscribing', () => {
  test('stops all mail to the address, leaves the game going, and can be undone', async () => {
    const { host, game, email, gran, mail } = await begin();
    await service.post(mail.unsubscribePath).field('List-Unsubscribe', 'One-Click').expect(200);
    await service.post(mail.unsubscribePath, 'List-Unsubscribe=One-Click').expect(200);
    service.clock.advance(600);
    await gran.roll(game);
    await host.roll(game);
    await invite({}, email);
    await drained(service);
    expect(mailbox.to(email)).toHaveLength(2);
    expect(await mailStatus(host, game)).toBe('unsubscribed');

    await service.delete(mail.unsubscribePath).expect(204);
    await mailbox.waitFor(email, /Invitation/, 2);
    await gran.roll(game);
    await host.roll(game);
    await mailbox.waitFor(email, /Your turn/, 2);
  });

  test('from one game leaves the mail of others on, and the status says so', async () => {
    const { host, game, email, gran, mail } = await begin();
    const status = () => service.read(`${mail.unsubscribePath}/status`);
    expect(await status()).toEqual({ unsubscribed: false, scope: null, gameId: game.id, gameRemoved: false });
    await service.post(`${mail.unsubscribePath}?scope=both`).expect(422);
    await service.post(`${mail.unsubscribePath}?scope=game`).expect(200);
    expect(await status()).toMatchObject({ unsubscribed: true, scope: 'game' });
    expect(await mailStatus(host, game)).toBe('unsubscribed');

    await gran.post(`/games/${game.id}/resign`).expect(200);
    await invite({}, email);
    await drained(service);
    expect(
      mailbox
        .to(email)
        .slice(2)
        .map(({ subject }) => subject),
    ).toEqual(['[Invitation] Snakes and Ladders with Ben']);
  });

  test.each([
    ['by its link', ({ mail }) => service.delete(mail.unsubscribePath).expect(204)],
    ['by confirming the address', ({ email }) => mailbox.confirmedPlayer(service, 'Gran', email)],
  ])('that is undone %s brings the link that was replaced meanwhile', async (_, turnOn) => {
    const table = await begin();
    const { host, game, email, mail } = table;
    await service.post(mail.unsubscribePath).expect(200);
    await host.post(`/games/${game.id}/seats/0/link`).expect(200);
    await drained(service);
    expect(await mailStatus(host, game)).toBe('unsubscribed');

    await turnOn(table);
    await service.as((await mailbox.waitFor(email, /New link/)).token).roll(game);
    await eventually(async () => expect(await mailStatus(host, game)).toBe('sent'));
  });

  test('has links that end in a letter or digit, and takes those of 1.0 that do not, even once the game is removed', async () => {
    const game = { id: newId(), linkSecret: 'secret' };
    const keys = Array.from({ length: 200 }, (_, n) => addressKey(`gone${n}@example.org`));
    const asIn1_0 = (key) => {
      const seal = createHmac('sha256', game.linkSecret).update(`unsubscribe:${key}`).digest('hex');
      return Buffer.from(game.id.replaceAll('-', '') + key + seal.slice(0, 32), 'hex').toString('base64url');
    };
    expect(keys.filter((key) => !/[a-z\d]$/i.test(unsubscribeCode(game, key)))).toEqual([]);

    await service.sql(
      'INSERT INTO removed_games (id, link_secret) VALUES ($1::uuid, $2)',
      game.id,
      game.linkSecret,
    );
    const path = `/unsubscribe/${keys.map(asIn1_0).find((code) => /[-_]$/.test(code))}`;
    await service.post(`${path}?scope=game`).expect(404);
    await service
      .post(path)
      .expect(200, { unsubscribed: true, scope: 'all', gameId: game.id, gameRemoved: true });
  });

  test('takes only a code that was mailed', async () => {
    const { unsubscribePath: path } = await mailbox.waitFor((await invite()).email);
    const altered = (at) => path.slice(0, at) + (path[at] === 'A' ? 'B' : 'A') + path.slice(at + 1);
    for (const bad of [altered(20), altered(45), altered(70), path.slice(0, -1)])
      await service.post(bad).expect(404);
  });
});

describe('when sending fails', () => {
  test('mail outlasts a dead SMTP server and a restart, and only the latest link is sent', async () => {
    await drained(service);
    await mailbox.stop();
    const { host, game, email } = await invite();
    await host.post(`/games/${game.id}/seats/0/link`).expect(200);
    await eventually(async () => expect(await mailStatus(host, game)).toBe('delayed'));
    await service.restart(async () => {
      await mailbox.start();
      service.clock.advance(3600);
    });
    await drained(service);
    expect(mailbox.to(email)).toHaveLength(1);
    expect(await mailStatus(host, game)).toBe('sent');
  });

  test.each([
    ['at once for a 550', 550, 0],
    ['at once for a 550 5.1.1', '550 5.1.1', 0],
    ...[451, 530, '554 5.7.1', '550 5.4.5', '553 5.1.8'].map((code) => [
      `after 4 days for a ${code}`,
      code,
      4 * 86400,
    ]),
  ])('it is given up %s, and the host can see that', async (_, code, seconds) => {
    const email = newAddress();
    mailbox.refusals.set(email, code);
    const { host, game } = await invite({}, email);
    await eventually(async () => expect(await mailStatus(host, game)).toBe(seconds ? 'delayed' : 'failed'));
    service.clock.advance(seconds);
    await drained(service);
    expect(await mailStatus(host, game)).toBe('failed');
  });

  test('an address that is not ASCII goes by SMTPUTF8, and fails where that is not offered', async () => {
    expect(await mailbox.waitFor((await invite({}, 'zoë@example.org')).email)).toMatchObject({ utf8: true });
    await drained(service);
    await mailbox.stop();
    await mailbox.start({ hideSMTPUTF8: true });
    const { host, game, email } = await invite({}, 'rené@example.org');
    await eventually(async () => expect(await mailStatus(host, game)).toBe('failed'));
    expect(mailbox.to(email)).toEqual([]);
    expect(service.logLines.join('')).toContain('does not offer SMTPUTF8');
  });

  test('a job with no event goes, and one whose game is gone is given up and holds up no other', async () => {
    const { game, email } = await begin();
    await service.sql('DELETE FROM mail_slots');
    for (const id of [newId(), game.id]) {
      await service.sql(
        `INSERT INTO outbox (topic, lane, game_id, payload, attempts, created_at, run_at)
         VALUES ('game-mail', $1::text || '/0', $1::uuid, '{"kind": "turn", "seat": 0, "nextTurn": 1}', 11, $2::timestamptz, $2::timestamptz)`,
        id,
        service.clock.now().toISOString(),
      );
    }
    await mailbox.waitFor(email, /Your turn/, 2);
    await drained(service, 1);
    await eventually(async () =>
      expect(await service.sql('SELECT attempts FROM outbox')).toEqual([{ attempts: 12 }]),
    );
    service.clock.advance(3600);
    await drained(service);
  });

  test('a mail that hangs holds up no other, nor the stopping of the server', async () => {
    const stuck = newAddress();
    mailbox.refusals.set(stuck, 'hang');
    const { host, game } = await invite({}, stuck);
    await mailbox.waitFor((await invite()).email);
    expect(await mailStatus(host, game)).toBe('pending');
    await service.restart(() => mailbox.refusals.clear());
    await mailbox.waitFor(stuck);
  });
});

test('one connection carries mail after mail', async () => {
  await mailbox.waitFor((await invite()).email);
  await drained(service);
  const { connections } = mailbox;
  await mailbox.waitFor((await invite()).email);
  expect(mailbox.connections).toBe(connections);
});

test('no address, name or secret has reached the log', () => {
  expect(service.logLines.join('')).toContain('Mail could not be sent');
  expect(service.logLines.join('')).not.toMatch(/reader\d|Gran|lp[sc]?_|\/unsubscribe\/\w/);
});
