import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, test } from 'node:test';
import pg from 'pg';
import { freePort, startPostgres } from '../../scripts/postgres.js';
import { PASSWORD, startMailServers, until } from './mail-servers.js';
import { personAt } from './person.js';

const GAMES = 'games@example.test';
const SECRET = 'the-secret-of-the-pipe';
const ROBO = { name: 'Robo', bot: true };

const instances = [];
let port, postgres, servers, gran, grandpa, aunt, operator, token;

/** The manual's own script, with this run's address and secret. */
function pipeScript() {
  const [script] = /^#!\/bin\/sh\n[^`]+/m.exec(readFileSync('docs/replies.md', 'utf8'));
  return script
    .replace('@/etc/ladderpost/inbound-header', `'Authorization: Bearer ${SECRET}'`)
    .replace('127.0.0.1:3000', `127.0.0.1:${port}`);
}

const urlOf = (scheme, at) =>
  `${scheme}://${encodeURIComponent(GAMES)}:${encodeURIComponent(PASSWORD)}@127.0.0.1:${at}`;

async function startInstance(settings) {
  const env = {
    PORT: port,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    DATABASE_URL: postgres.url,
    LOG_LEVEL: 'warn',
    NODE_EXTRA_CA_CERTS: servers.certificate,
    SMTP_URL: `${urlOf('smtp', servers.ports.smtp)}?requireTLS=true`,
    INVITATIONS_NEED_ADDRESS: 'false',
    MAIL_FROM: GAMES,
    MAIL_REPLY_TO: GAMES,
    ...settings,
  };
  const child = spawn(process.execPath, ['dist/main.js'], { env, stdio: 'inherit' });
  instances.push({ child, exited: once(child, 'exit') });
  await until('the server', () => {
    assert.equal(child.exitCode, null, 'The server did not start.');
    return fetch(`http://127.0.0.1:${env.PORT}/health/ready`).then(
      ({ ok }) => ok,
      () => false,
    );
  });
}

const stopInstances = () =>
  Promise.all(instances.splice(0).map(({ child, exited }) => (child.kill(), exited)));

async function call(method, path, body) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) assert.fail(`${method} ${path}: ${await response.text()}`);
  return response.json();
}

/** A game of a person, a bot and an address that does not exist. Gives its path once that address has bounced. */
async function inviteWithTypo(person) {
  token ??= (await call('POST', '/players', { name: 'Ada' })).token;
  // No piece can finish before its fifth turn, so all that happens on the way falls within the game.
  const board = await call('POST', '/boards', {
    size: 26,
    jumps: [{ from: 14, to: 11 }],
    rules: { overshoot: 'win' },
  });
  const seats = [{ name: 'Gran', email: person.address }, ROBO, { name: 'Ben', email: 'bne@example.test' }];
  const path = `/games/${(await call('POST', '/games', { boardId: board.id, seats })).id}`;
  await until('the bounce', async () => (await call('GET', path)).seats[2].mailStatus === 'failed');
  return path;
}

async function nextMail(person, subject) {
  const mail = await person.nextMail();
  assert.match(mail.subject, subject);
  return mail;
}

before(async () => {
  port = await freePort();
  postgres = await startPostgres();
  const users = ['gran@example.test', 'grandpa@example.test', 'aunt@example.test', GAMES];
  servers = await startMailServers({ users, pipe: pipeScript() });
  [gran, grandpa, aunt, operator] = users.map((address) => personAt(servers, address));
});

afterEach(stopInstances);
after(() => servers?.stop());

test('a person who only ever replies plays a whole game, while two instances read the mailbox', async () => {
  const overTls = { IMAP_URL: `${urlOf('imaps', servers.ports.imaps)}/INBOX` };
  const overStartTls = { IMAP_URL: urlOf('imap', servers.ports.imap), PORT: await freePort() };
  await gran.send({ to: GAMES, subject: 'Not about a game', text: 'Roll' });
  await Promise.all([startInstance(overTls), startInstance(overStartTls)]);

  const path = await inviteWithTypo(gran);
  await gran.reply(await nextMail(gran, /Invitation/), 'Hi Ada,\n\nCount me in! Ring me about the hospital');
  await nextMail(gran, /You are in/);
  await call('POST', `${path}/start`);

  const onTheWay = [
    async (mail) => {
      const away = { headers: { 'Auto-Submitted': 'auto-replied' } };
      await gran.reply(mail, 'Roll call is on Monday', away);
      await gran.reply(mail, 'I am away', { ...away, to: mail.headers.get('return-path').text });
      await gran.reply(mail, 'Roll! Mind the snake, Robo');
    },
    async (mail) => {
      await stopInstances();
      await gran.reply(mail, 'Tirar');
      await Promise.all([startInstance(overTls), startInstance(overStartTls)]);
    },
    async (mail) => {
      await servers.restartDovecot(GAMES);
      await gran.reply(mail, '🎲', { text: undefined });
    },
    async (mail) => {
      // Neither a second delivery nor a message that is over 10 MiB with its photographs changes anything.
      const same = { messageId: '<twice@example.test>', date: new Date() };
      await gran.reply(mail, 'Here is the cat', {
        ...same,
        attachments: [{ filename: 'cat.jpg', content: Buffer.alloc(9 * 2 ** 20) }],
      });
      await gran.reply(mail, 'Here is the cat', same);
    },
    async (mail) => {
      await gran.reply(mail, 'Over to you', { to: GAMES });
      await gran.reply(await nextMail(gran, /Help/), '');
    },
  ];
  let rolls = 0;
  for (let mail; !/Result/.test((mail = await nextMail(gran, /Your turn|Result/)).subject); rolls++)
    await (onTheWay[rolls]
      ? onTheWay[rolls](mail)
      : gran.reply(mail, 'Hi all,\n\nPlease roll\n\nLove, Gran'));

  const game = await call('GET', path);
  assert.deepEqual([game.status, game.seats[0].mailStatus], ['finished', 'sent']);
  const turns = (await call('GET', `${path}/turns`)).items.filter(({ seat }) => seat === 0);
  assert.ok(rolls >= onTheWay.length);
  assert.equal(turns.length, rolls);
  for (const { playedBy, clientSeed } of turns)
    assert.match(`${playedBy} ${clientSeed}`, /^player [0-9a-f]{64}$/);
  const { items: messages } = await call('GET', `${path}/messages`);
  assert.deepEqual(
    messages.map(({ text }) => text),
    ['Mind the snake, Robo'],
  );
  assert.equal((await gran.inbox()).length, rolls + 4);

  await until('all mail of the game to be marked as read', async () => {
    const unread = (await operator.inbox()).filter(({ flags }) => !flags.has('\\Seen'));
    return (
      unread.length === 1 && unread[0].subject === 'Not about a game' && !unread[0].flags.has('Ladderpost')
    );
  });
  assert.match(servers.log('postfix'), /sasl_username=games@example\.test/);
  await assert.rejects(
    gran.send({ to: 'someone@elsewhere.test', text: 'Hello' }),
    /relays nowhere|Relay access denied/,
  );
});

test("replies and bounces come through the manual's pipe too", async () => {
  await startInstance({ MAIL_REPLY_TO: 'games@pipe.example.test', INBOUND_SECRET: SECRET });
  const path = await inviteWithTypo(grandpa);
  await grandpa.reply(await nextMail(grandpa, /Invitation/), '👍');
  await nextMail(grandpa, /You are in/);
  await call('POST', `${path}/start`);
  await grandpa.reply(await nextMail(grandpa, /Your turn/), 'Go on, then', {
    attachments: [{ filename: 'cat.jpg', content: Buffer.alloc(9 * 2 ** 20) }],
  });
  assert.match((await nextMail(grandpa, /Your turn/)).text, /rolled/);
});

test('a reply that lies in the mailbox is played before its deadline is acted on', async () => {
  const reading = { IMAP_URL: urlOf('imap', servers.ports.imap) };
  await startInstance(reading);
  token ??= (await call('POST', '/players', { name: 'Ada' })).token;
  async function awaitingAunt() {
    const seats = [{ name: 'Aunt', email: aunt.address }, { name: 'Ben' }];
    const { id } = await call('POST', '/games', { seats, deadline: { seconds: 86_400, onMiss: 'forfeit' } });
    await aunt.reply(await nextMail(aunt, /Invitation/), 'yes');
    return { path: `/games/${id}`, mail: await nextMail(aunt, /Your turn/) };
  }
  const [answered, silent] = [await awaitingAunt(), await awaitingAunt()];
  await stopInstances();
  await aunt.reply(answered.mail, 'roll');
  await until('the reply', async () =>
    (await operator.inbox())
      .filter(({ flags }) => !flags.has('Ladderpost'))
      .some(({ subject }) => /Your turn/.test(subject)),
  );
  // The deadlines fell before the outage, so that gives them no more time.
  const database = new pg.Client(postgres.url);
  await database.connect();
  await database.query(
    "UPDATE games SET due_at = now() - interval '1 hour', wake_at = now() - interval '1 hour' WHERE due_at IS NOT NULL",
  );
  await database.end();

  await startInstance(reading);
  await until('the forfeit', async () => (await call('GET', silent.path)).status === 'finished');
  const { items } = await call('GET', `${answered.path}/turns`);
  assert.deepEqual(
    items.map(({ kind, playedBy }) => `${kind} ${playedBy}`),
    ['roll player'],
  );
});
