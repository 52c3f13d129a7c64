import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { hash } from 'node:crypto';
import { isIP } from 'node:net';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import {
  after,
  Clock,
  Config,
  DAY,
  done,
  Log,
  MINUTE,
  retried,
  type Consumer,
  type Job,
  type Mailbox,
  type Outcome,
} from '../../../platform/index.js';
import { letterHtml, PICTURE_ID } from '../letters/letter-html.js';
import { letterText, oneLine, type Letter } from '../letters/letter.js';
import { MailFolder } from './mail-folder.js';
import { refusedPart, Smtp } from './smtp.js';

const TRIED_FOR = 4 * DAY;

export interface Mail {
  readonly to: string;
  readonly letter: Letter;
  readonly picture?: Buffer | undefined;
  /** The same for two attempts at one mail, so that a mailbox can drop the copy. Only its hash is shown. */
  readonly identity: string;
  /** The same for mail that belongs together. Only its hash is shown. */
  readonly thread?: string;
  readonly replyTo?: string | undefined;
  /** The envelope's sender. The default is `MAIL_FROM`. */
  readonly bouncesTo?: string | undefined;
  /** It answers a mail of the reader's. */
  readonly isAnswer?: boolean;
}

export interface Posting {
  readonly status: 'sent' | 'delayed' | 'failed';
  /** It failed because of its recipient, and not of an outage or of what it held. */
  readonly recipientRefused?: boolean;
  readonly outcome: Outcome;
}

/** A consumer that settles each mail before it starts the next of its lane, so that a crash repeats one at most. */
export function mailConsumer<Payload extends object>(
  topic: string,
  send: (job: Job<Payload>, stopping: AbortSignal) => Promise<Outcome>,
): Consumer<Payload> {
  return {
    topic,
    batch: 6,
    lanes: 6,
    leaseMs: MINUTE,
    handle: async ([job], stopping) => [await send(job, stopping)],
  };
}

/** Hands mail to the SMTP server or, with none, to the mail folder. */
@Injectable()
export class MailSender implements OnApplicationShutdown {
  private readonly smtp: Smtp | undefined;
  private failing = false;

  constructor(
    private readonly folder: MailFolder,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.smtp = config.smtpUrl === undefined ? undefined : new Smtp(config.smtpUrl);
  }

  onApplicationShutdown(): void {
    this.smtp?.close();
  }

  async send(job: Job, mail: Mail, stopping: AbortSignal): Promise<Posting> {
    try {
      await this.deliver(mail, stopping);
    } catch (error) {
      stopping.throwIfAborted();
      return this.failure(job, error as NodemailerError);
    }
    if (this.failing) this.log.info('Mail is going out again');
    this.failing = false;
    return { status: 'sent', outcome: done(job) };
  }

  /** One attempt, which throws if it fails. */
  async deliver(mail: Mail, stopping: AbortSignal): Promise<void> {
    const message = this.messageOf(mail);
    if (this.smtp) await this.smtp.send(mail.to, message, stopping);
    else await this.folder.write(digest(mail.identity), await new MailComposer(message).compile().build());
  }

  private failure(job: Job, error: NodemailerError): Posting {
    const { code, command, responseCode, response = '' } = error;
    // A server's reply may quote the address in any form, so only its numbers are logged.
    const fields = { code, command, responseCode, status: /^\d+[ -](\d\.\d+\.\d+)/.exec(response)?.[1] };
    const cause = response || code === 'EENVELOPE' ? undefined : error;
    const now = this.clock.now();

    const refused = refusedPart(error);
    if (refused || now > after(job.createdAt, TRIED_FOR)) {
      this.log.warn('A mail could not be sent, and was given up', fields, cause);
      return { status: 'failed', recipientRefused: refused === 'recipient', outcome: done(job) };
    }
    if (!this.failing) this.log.warn('Mail could not be sent, and will be tried again', fields, cause);
    this.failing = true;
    return { status: 'delayed', outcome: retried(job, now) };
  }

  private messageOf(mail: Mail): SendMailOptions {
    const { to, letter, picture, identity, thread, replyTo, bouncesTo } = mail;
    const recipient = { name: '', address: to };
    const from = this.config.mailFrom ?? defaultSender(this.config.publicUrl);
    const idOf = (text: string): string => `<${digest(text)}@${from.address.split('@').at(-1)}>`;
    return {
      from,
      to: recipient,
      replyTo,
      ...(bouncesTo && { envelope: { from: bouncesTo, to: recipient } }),
      subject: asHeader(oneLine(letter.subject)),
      date: this.clock.now(),
      messageId: idOf(identity),
      ...(thread && { inReplyTo: idOf(thread), references: idOf(thread) }),
      headers: {
        // Keeps out-of-office replies away (RFC 3834).
        'Auto-Submitted': mail.isAnswer ? 'auto-replied' : 'auto-generated',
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

/** Nodemailer passes on what looks encoded already, so a name of that shape would be read as other text. */
function asHeader(text: string): string {
  return text.includes('=?') ? encodeWord(text, 'B', 52) : text;
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

function defaultSender(publicUrl: string): Mailbox {
  const { hostname } = new URL(publicUrl);
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  return { name: 'Ladderpost', address: `ladderpost@${isName ? hostname : 'localhost'}` };
}
