import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { hash } from 'node:crypto';
import { isIP } from 'node:net';
import { createTransport, type NodemailerError, type SendMailOptions, type Transporter } from 'nodemailer';
import {
  after,
  Clock,
  Config,
  DAY,
  done,
  Log,
  MINUTE,
  retried,
  SECOND,
  type Consumer,
  type Job,
  type Mailbox,
  type Outcome,
} from '../../../platform/index.js';
import { letterHtml, letterText, PICTURE_ID, type Letter } from '../letters/letter.js';
import { MailFolder } from './mail-folder.js';
import MailComposer from 'nodemailer/lib/mail-composer';

const TRIED_FOR = 4 * DAY;
const LONGEST_ATTEMPT = 50 * SECOND;
/** Nodemailer's own run to minutes. `SMTP_URL` may set others in its query. */
const SMTP_TIMEOUTS = {
  connectionTimeout: 10 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
};

export interface Mail {
  readonly to: string;
  readonly letter: Letter;
  readonly picture?: Buffer | undefined;
  /** The same for two attempts at one mail, so that a mailbox can drop the copy. Only its hash is shown. */
  readonly identity: string;
  /** The same for mail that belongs together. Only its hash is shown. */
  readonly thread?: string;
}

export interface Posting {
  readonly status: 'sent' | 'delayed' | 'failed';
  readonly outcome: Outcome;
}

/** A consumer that settles each mail before it starts the next of its lane, so that a crash repeats one at most. */
export function mailConsumer<Payload extends object>(
  topic: string,
  send: (job: Job<Payload>, stopping: AbortSignal) => Promise<Outcome>,
): Consumer<Payload> {
  return {
    topic,
    batch: 3,
    lanes: 3,
    leaseMs: MINUTE,
    handle: async ([job], stopping) => [await send(job, stopping)],
  };
}

/** Hands mail to the SMTP server or, with none, to the mail folder. */
@Injectable()
export class MailSender implements OnApplicationShutdown {
  private readonly smtp: Transporter | undefined;
  private failing = false;

  constructor(
    private readonly folder: MailFolder,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.smtp = config.smtpUrl === undefined ? undefined : createTransport(withTimeouts(config.smtpUrl));
  }

  onApplicationShutdown(): void {
    this.smtp?.close();
  }

  async send(job: Job, mail: Mail, stopping: AbortSignal): Promise<Posting> {
    try {
      const message = this.messageOf(mail);
      if (this.smtp) await unlessCutShort(this.smtp.sendMail(message), stopping);
      else await this.folder.write(digest(mail.identity), await new MailComposer(message).compile().build());
    } catch (error) {
      stopping.throwIfAborted();
      return this.failure(job, error as NodemailerError);
    }
    if (this.failing) this.log.info('Mail is going out again');
    this.failing = false;
    return { status: 'sent', outcome: done(job) };
  }

  private failure(job: Job, error: NodemailerError): Posting {
    const { code, command, responseCode = 0 } = error;
    // A server's reply may quote the address in any form, so only its number is logged.
    const fields = { code, command, responseCode: responseCode || undefined };
    const cause = error.response || code === 'EENVELOPE' ? undefined : error;
    const now = this.clock.now();

    // A refused login or sender is for the operator to mend, and the mail waits for that.
    const refused = responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
    if (refused || now > after(job.createdAt, TRIED_FOR)) {
      this.log.warn('A mail could not be sent, and was given up', fields, cause);
      return { status: 'failed', outcome: done(job) };
    }
    if (!this.failing) this.log.warn('Mail could not be sent, and will be tried again', fields, cause);
    this.failing = true;
    return { status: 'delayed', outcome: retried(job, now) };
  }

  private messageOf({ to, letter, picture, identity, thread }: Mail): SendMailOptions {
    const from = this.config.mailFrom ?? defaultSender(this.config.publicUrl);
    const idOf = (text: string): string => `<${digest(text)}@${from.address.split('@').at(-1)}>`;
    return {
      from,
      to: { name: '', address: to },
      subject: letter.subject,
      date: this.clock.now(),
      messageId: idOf(identity),
      ...(thread && { inReplyTo: idOf(thread), references: idOf(thread) }),
      headers: {
        // Keeps out-of-office replies away (RFC 3834).
        'Auto-Submitted': 'auto-generated',
        ...(letter.unsubscribeUrl && {
          'List-Unsubscribe': { prepared: true, value: `<${new URL(letter.unsubscribeUrl).href}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      text: letterText(letter),
      html: letterHtml(picture ? letter : { ...letter, pictureText: undefined }),
      attachments: picture ? [{ filename: 'board.png', content: picture, cid: PICTURE_ID }] : [],
    };
  }
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

function defaultSender(publicUrl: string): Mailbox {
  const { hostname } = new URL(publicUrl);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return { name: 'Ladderpost', address: `ladderpost@${isName ? hostname : 'localhost'}` };
}

function withTimeouts(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, milliseconds] of Object.entries(SMTP_TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(milliseconds));
  }
  return url.href;
}

/** Nodemailer cannot be interrupted, and a server that trickles its replies trips none of its timeouts. */
function unlessCutShort(sending: Promise<unknown>, stopping: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('The SMTP server took too long.'));
    const timer = setTimeout(giveUp, LONGEST_ATTEMPT).unref();
    if (stopping.aborted) giveUp();
    stopping.addEventListener('abort', giveUp);
    void sending.then(resolve, reject).finally(() => {
      clearTimeout(timer);
      stopping.removeEventListener('abort', giveUp);
    });
  });
}
