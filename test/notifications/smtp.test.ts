import { once } from 'node:events';
import { createServer } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { ImapSession } from '../../src/channels/mail/replies/imap-session.js';
import { MailSender } from '../../src/channels/mail/sending/mail-sender.js';
import { outcomeOf, wordsOf } from '../../src/channels/mail/sending/smtp-failure.js';
import { Clock, Config, Log } from '../../src/platform/index.js';
import { wordsIn } from '../../src/words/index.js';

const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

const refusal = (reply) =>
  reply && Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) });
/** It reaches the test's own listener, by a name that the service does not take for this machine's. */
const ELSEWHERE = '0.0.0.0';

/** A sender, and a server without STARTTLS that refuses what `refuse(command, envelopeSender)` gives a reply for. */
async function senderTo(origin, refuse = () => undefined) {
  const seen = { passwords: [], senders: [], log: [] };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onAuth({ password }, _session, answer) {
      seen.passwords.push(password);
      answer(null, { user: 'club' });
    },
    onMailFrom: ({ address }, _session, answer) => answer(refusal(refuse('MAIL FROM', address))),
    onRcptTo: (_to, { envelope }, answer) => answer(refusal(refuse('RCPT TO', envelope.mailFrom.address))),
    async onData(stream, { envelope }, answer) {
      await stream.toArray();
      const error = refusal(refuse('DATA', envelope.mailFrom.address));
      if (!error) seen.senders.push(envelope.mailFrom.address);
      answer(error);
    },
  });
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const config = new Config({
    SMTP_URL: origin.replace(/(\?|$)/, `:${listener.address().port}$1`),
    MAIL_FROM: 'club@example.org',
    PUBLIC_URL: 'https://example.org',
  });
  const sender = new MailSender(
    null,
    config,
    new Clock(),
    new Log(config, { write: (line) => seen.log.push(line) }),
  );
  cleanUps.push(() => (sender.onApplicationShutdown(), new Promise((resolve) => server.close(resolve))));
  const letter = {
    words: wordsIn('en'),
    subject: 'Hello',
    heading: 'Hello',
    opening: [],
    buttons: [],
    smallPrint: [],
  };
  const mail = { to: 'gran@example.net', letter, identity: '1', bouncesTo: 'play+code@example.org' };
  const job = { id: '1', attempts: 0, createdAt: new Date() };
  return { ...seen, send: async () => (await sender.send(job, mail, new AbortController().signal)).status };
}

test.each([
  ['to this machine', 'smtp://club:secret@127.0.0.1', 'sent', ['secret']],
  ['to no other', `smtp://club:secret@${ELSEWHERE}`, 'delayed', []],
  ['whatever the URL asks', `smtp://club:secret@${ELSEWHERE}?requireTLS=false&ignoreTLS=true`, 'delayed', []],
  ['and a relay with no password needs no TLS', `smtp://${ELSEWHERE}`, 'sent', []],
])('an SMTP password goes in the clear %s', async (_, origin, status, passwords) => {
  const smtp = await senderTo(origin);
  expect([await smtp.send(), smtp.passwords]).toEqual([status, passwords]);
});

test.each([
  ['127.0.0.1', true],
  [ELSEWHERE, false],
])('an IMAP password goes in the clear to %s: %s', async (host, goes) => {
  let heard = '';
  const server = createServer((socket) => {
    socket.on('error', () => {}).write('* OK [CAPABILITY IMAP4rev1] Ready\r\n');
    socket.on('data', (line) => {
      heard += line;
      socket.write(`${String(line).split(' ')[0]} ${/CAPABILITY/.test(line) ? 'OK' : 'NO'} Done\r\n`);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => server.close());
  const session = new ImapSession(new URL(`imap://club:secret@${host}:${server.address().port}`));
  await expect(session.run(new AbortController().signal, () => {})).rejects.toThrow(goes ? /./ : /STARTTLS/);
  expect(heard.includes('secret')).toBe(goes);
});

test.each([
  ['RCPT TO', '550 5.1.1 User unknown', 'refused'],
  ['RCPT TO', '550 5.2.1 The account is disabled', 'refused'],
  ['RCPT TO', '550 relay not permitted', 'failed'],
  ['RCPT TO', '552 5.2.2 Mailbox full', 'failed'],
  ['RCPT TO', '550 No', 'failed'],
  ['RCPT TO', '450 4.1.1 User unknown', 'delayed'],
  ['RCPT TO', '550 5.1.0 <club@example.org>: Sender address rejected: User unknown', 'delayed'],
  ['RCPT TO', '550 Sender verify failed', 'delayed'],
  ['MAIL FROM', '550 No such user', 'delayed'],
  ['AUTH PLAIN', '535 No such user', 'delayed'],
  ['DATA', '554 Message rejected: Email address is not verified.', 'delayed'],
  ['DATA', '550 The from address does not match a verified Sender Identity.', 'delayed'],
  ['DATA', '554 5.2.252 SendAsDenied; club@example.org not allowed to send as play@example.org', 'delayed'],
  [
    'DATA',
    '554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException.MapiExceptionSendAsDenied',
    'delayed',
  ],
  ['DATA', '550 Sender not verified', 'delayed'],
  ['DATA', '554 Send as denied', 'delayed'],
  ['DATA', '554 This looks like spam', 'failed'],
  ['DATA', '550 5.1.1 User unknown', 'failed'],
])('after %s, "%s" is %s', (command, response, outcome) => {
  expect(outcomeOf({ command, response, responseCode: parseInt(response) })).toBe(outcome);
});

test.each([
  ['550 <Gran@Example.NET>: no', '550 [address] no'],
  ['550 User gran is not at example.net', '550 User [address] is not at [address]'],
  ['550-gran=example.net\n550 grand for club@example.org', '[address] 550 grand for [address]'],
])('the log has "%s" without addresses', (response, words) => {
  expect(wordsOf({ response }, 'gran@example.net')).toBe(words);
});

test("a sender that is not verified makes the mail wait, and the log has the server's words", async () => {
  const smtp = await senderTo(
    'smtp://127.0.0.1',
    (command, from) => command === 'DATA' && `554 ${from} is not verified`,
  );
  expect(await smtp.send()).toBe('delayed');
  expect(JSON.parse(smtp.log[0]).response).toBe('554 [address] is not verified');
});

test.each(['MAIL FROM', 'RCPT TO', 'DATA'])(
  'a bounce address that is refused at %s gives way to MAIL_FROM',
  async (at) => {
    let refusals = 0;
    const smtp = await senderTo(
      'smtp://127.0.0.1',
      (command, from) =>
        command === at && from.includes('+') && ++refusals && '553 Sender address rejected: not yours',
    );
    expect([await smtp.send(), await smtp.send()]).toEqual(['sent', 'sent']);
    expect([smtp.senders, refusals]).toEqual([['club@example.org', 'club@example.org'], 1]);
  },
);
