import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { hash } from 'node:crypto';
import { isIP } from 'node:net';
import type { NodemailerError, SendMailOptions } from 'nodemailer';
import MailComposer from 'nodemailer/lib/mail-composer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import type { Delivery } from '../../../games/index.js';
import {
  after,
  Clock,
  Config,
  DAY,
  done,
  HOUR,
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
import { mayBlameSender, outcomeOf, wordsOf } from './smtp-failure.js';
import { Smtp } from './smtp.js';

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
  /** Stands in the Message-ID, where a reply brings it back. */
  readonly code?: string | undefined;
  /** It answers a mail of the reader's. */
  readonly isAnswer?: boolean;
}

/** What became of one attempt at a mail, and so of its job. */
export interface Attempt {
  readonly status: Delivery;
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
  /** When the SMTP server last took a mail from `MAIL_FROM` that it had refused from a bounce address. */
  private bounceAddressRefusedAt = new Date(0);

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

  async send(job: Job, mail: Mail, stopping: AbortSignal): Promise<Attempt> {
    try {
      await this.deliver(mail, stopping);
    } catch (error) {
      stopping.throwIfAborted();
      return this.failure(job, mail, error as NodemailerError);
    }
    if (this.failing) this.log.info('Mail is going out again');
    this.failing = false;
    return { status: this.smtp ? 'sent' : 'saved', outcome: done(job) };
  }

  /** One attempt, which throws if it fails. */
  async deliver(mail: Mail, stopping: AbortSignal): Promise<void> {
    const message = this.messageOf(mail);
    const { to, bouncesTo: from } = mail;
    if (!this.smtp)
      return this.folder.write(digest(mail.identity), await new MailComposer(message).compile().build());
    if (!from || this.clock.now() < after(this.bounceAddressRefusedAt, HOUR))
      return this.smtp.send(to, message, stopping);
    try {
      await this.smtp.send(to, { ...message, envelope: { from, to: { name: '', address: to } } }, stopping);
    } catch (error) {
      if (!mayBlameSender(error as NodemailerError)) throw error;
      await this.smtp.send(to, message, stopping);
      this.bounceAddressRefusedAt = this.clock.now();
      this.log.warn(
        'The SMTP server refuses MAIL_REPLY_TO as a sender, so bounces go to MAIL_FROM and are not read',
        {
          response: wordsOf(error as NodemailerError, to),
        },
      );
    }
  }

  private failure(job: Job, { to }: Mail, error: NodemailerError): Attempt {
    const fields = { code: error.code, command: error.command, response: wordsOf(error, to) };
    const now = this.clock.now();
    const status = outcomeOf(error);
    if (status !== 'delayed' || now > after(job.createdAt, TRIED_FOR)) {
      this.log.warn('A mail could not be sent, and was given up', fields);
      return { status: status === 'delayed' ? 'failed' : status, outcome: done(job) };
    }
    if (!this.failing) this.log.warn('Mail could not be sent, and will be tried again', fields);
    this.failing = true;
    return { status, outcome: retried(job, now) };
  }

  private messageOf(mail: Mail): SendMailOptions {
    const { to, letter, picture, identity, thread, replyTo } = mail;
    const from = this.config.mailFrom ?? defaultSender(this.config.publicUrl);
    const idOf = (text: string): string => `<${digest(text)}@${from.address.split('@').at(-1)}>`;
    return {
      from,
      to: { name: '', address: to },
      replyTo,
      subject: asHeader(oneLine(letter.subject)),
      date: this.clock.now(),
      messageId: idOf(identity).replace('@', mail.code ? `+${mail.code}@` : '@'),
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
      html: letterHtml(picture ? letter : { ...letter, hasBoard: false }),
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
