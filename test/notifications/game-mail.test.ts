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
    expect(mail.link.href).toBe(`${service.url()}/play/${game.id}#${mail.token}`);
    for (const body of [mail.text, mail.html]) {
      expect(body).toContain('Ada invites you');
      expect(body).toContain('You have 24 hours for each turn. After that, you lose the turn.');
      expect(body).toContain(game.commitment);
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

  test('keeps names out of headers and out of markup', async () => {
    const email = newAddress();
    const name = '<b>Zed</b> "&" =?utf-8?Q?Bcc:x?=';
    await (await service.newPlayer(name)).newGame({ name, seats: [{ name, email }, { name }] });
    const { raw, html, text } = await mailbox.waitFor(email);
    expect(raw.split('\r\n\r\n')[0]).not.toMatch(/Zed|Bcc|=\?/);
    expect(html).not.toMatch(/<b>|"&"/);
    expect(html).toContain('&#60;b&#62;Zed');
    expect(text).toContain(name);
  });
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

  test('gives a player a link for their seat, which no answer shows and which ends with the player', async () => {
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
      expect(JSON.stringify(body.seats[1])).not.toMatch(/lps_|@/);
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
    await gran.roll(game);
    await host.roll(game);
    await mailbox.waitFor(email, /Your turn/, 2);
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
    ['after 4 days for a 451', 451, 4 * 86400],
  ])('it is given up %s, and the host can see that', async (_, code, seconds) => {
    const email = newAddress();
    mailbox.refusals.set(email, code);
    const { host, game } = await invite({}, email);
    await eventually(async () => expect(await mailStatus(host, game)).toBe(seconds ? 'delayed' : 'failed'));
    service.clock.advance(seconds);
    await drained(service);
    expect(await mailStatus(host, game)).toBe('failed');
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

test('no address, name or secret has reached the log', () => {
  expect(service.logLines.join('')).toContain('Mail could not be sent');
  expect(service.logLines.join('')).not.toMatch(/reader\d|Gran|lp[sc]?_|\/unsubscribe\/\w/);
});
