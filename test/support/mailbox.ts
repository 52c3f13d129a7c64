import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';

/** A raw message, parsed. `link` is its button, and `token` what follows the # in it. */
export async function readMail(raw) {
  const mail = await simpleParser(raw, { skipImageLinks: true });
  const links = mail.text.match(/^http\S+$/gm) ?? [];
  return {
    ...mail,
    raw: raw.toString(),
    links,
    link: new URL(links[0]),
    token: new URL(links[0]).hash.slice(1),
    unsubscribePath: links
      .map((link) => new URL(link).pathname)
      .find((path) => path.startsWith('/unsubscribe/')),
  };
}

/** A real SMTP server for the tests of one file. Call it before `useService`, whose settings need its `url()`. */
export function useMailbox() {
  const received = [];
  let server, port;

  const mailbox = {
    url: () => `smtp://127.0.0.1:${port}`,
    connections: 0,
    /** By address: the SMTP code to refuse it with, which may have words after it, or `'hang'`. */
    refusals: new Map(),

    /** The mail that an address has had so far. */
    to: (address, subject = /./) =>
      received.filter((mail) => mail.recipient === address && subject.test(mail.subject)),

    /** Waits for an address's `count`th mail with such a subject. */
    waitFor: (address, subject = /./, count = 1) =>
      eventually(() => {
        const mail = mailbox.to(address, subject)[count - 1];
        if (!mail) throw new Error(`${address} has not had mail ${count} that matches ${subject}`);
        return mail;
      }),

    /** A new player of the service, who has confirmed the address. */
    async confirmedPlayer(service, name, email) {
      const earlier = mailbox.to(email, /Confirm/).length;
      const player = await service.newPlayer(name, { email });
      const { token: code } = await mailbox.waitFor(email, /Confirm/, earlier + 1);
      await service.post('/players/confirm', { code }).expect(200);
      return player;
    },

    async start(more = {}) {
      server = new SMTPServer({
        disabledCommands: ['AUTH', 'STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 50,
        ...more,
        onConnect(_session, answer) {
          mailbox.connections++;
          answer();
        },
        onRcptTo({ address }, _session, answer) {
          const refusal = mailbox.refusals.get(address);
          if (refusal === 'hang') return;
          const error = new Error(`${String(refusal).slice(4)} No mail for ${address}`.trim());
          answer(refusal && Object.assign(error, { responseCode: parseInt(refusal) }));
        },
        async onData(stream, { envelope }, answer) {
          // A service that is stopped hangs up in the middle of a mail.
          const chunks = await stream.toArray().catch(() => null);
          if (!chunks) return;
          const mail = await readMail(Buffer.concat(chunks));
          const { address: sender, args } = envelope.mailFrom;
          const utf8 = Boolean(args.SMTPUTF8);
          received.push(
            ...envelope.rcptTo.map(({ address }) => ({ ...mail, recipient: address, sender, utf8 })),
          );
          answer();
        },
      });
      const listener = server.listen(port ?? 0, '127.0.0.1');
      await once(listener, 'listening');
      port = listener.address().port;
    },

    stop: () => new Promise((resolve) => server.close(resolve)),
  };

  beforeAll(() => mailbox.start());
  afterAll(mailbox.stop);
  return mailbox;
}
