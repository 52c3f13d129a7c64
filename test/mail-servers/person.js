import { ImapFlow } from 'imapflow';
import { simpleParser } from 'mailparser';
import { readFileSync } from 'node:fs';
import { createTransport } from 'nodemailer';
import { PASSWORD, until } from './mail-servers.js';

/** Someone with a mail program and nothing else. */
export function personAt({ ports, certificate }, address) {
  const account = {
    host: '127.0.0.1',
    auth: { user: address, pass: PASSWORD },
    tls: { ca: readFileSync(certificate) },
  };
  const smtp = createTransport({ ...account, port: ports.smtp, requireTLS: true });

  /** Every mail in the inbox, oldest first, with its `flags`. Looking changes none. */
  async function inbox() {
    const imap = new ImapFlow({ ...account, port: ports.imaps, secure: true, logger: false });
    await imap.connect();
    const { exists } = await imap.mailboxOpen('INBOX', { readOnly: true });
    const stored = exists === 0 ? [] : await imap.fetchAll('1:*', { source: true, flags: true });
    await imap.logout();
    return Promise.all(stored.map(async ({ source, flags }) => ({ ...(await simpleParser(source)), flags })));
  }

  const send = (mail) => smtp.sendMail({ from: address, ...mail });
  let read = 0;

  return {
    address,
    inbox,
    send,

    /** Waits for the oldest mail that this has not given yet. */
    async nextMail() {
      const mail = await until(`mail ${read + 1} to ${address}`, async () => (await inbox())[read]);
      read++;
      return mail;
    },

    /** Answers above the quoted mail, in text and in HTML. */
    reply: (mail, words, more = {}) =>
      send({
        to: mail.replyTo.text,
        subject: `Re: ${mail.subject}`,
        inReplyTo: mail.messageId,
        text: `${words}\n\nOn ${mail.date.toUTCString()}, ${mail.from.text} wrote:\n${mail.text.replace(/^/gm, '> ')}`,
        html: `<div>${words.replaceAll('\n', '<br>')}</div><blockquote type="cite">${mail.html}</blockquote>`,
        ...more,
      }),
  };
}
