import { simpleParser } from 'mailparser';
import { hash } from 'node:crypto';
import { codeIn, RECIPIENT_HEADERS, type ReplyCode } from '../reply-code.js';
import { headerValues, isAutomatic, isFinalBounce } from './automatic-mail.js';
import { commandIn, type Command } from './command.js';
import { ownLine } from './own-line.js';

/** More than 10 MiB of attachments take. The parser's time goes by lines, and 10 million empty ones would take seconds. */
const MOST_LINES = 200_000;

/** All that matters of a message that was sent to an address with a code. */
export interface IncomingMail {
  readonly code: ReplyCode;
  /** The same for two deliveries of one message, though each server on the way adds headers to it. */
  readonly identity: string;
  readonly kind: 'written' | 'automatic' | 'final-bounce';
  /** Null if the sender gave none. */
  readonly command: Command | null;
}

/** Null for a message that has no code, or that is not a mail at all. */
export async function readMail(raw: Buffer): Promise<IncomingMail | null> {
  const options = { keepDeliveryStatus: true, keepCidLinks: true, skipHtmlToText: true, skipTextLinks: true };
  const mail = await simpleParser(firstLines(raw), options).catch(() => null);
  const code = mail && codeIn(RECIPIENT_HEADERS.flatMap((name) => headerValues(mail, name)).join('\n'));
  if (!mail || !code) return null;

  const kind = isFinalBounce(mail) ? 'final-bounce' : isAutomatic(mail) ? 'automatic' : 'written';
  const line = kind === 'written' ? ownLine(mail) : null;
  return {
    code,
    identity: hash('sha256', JSON.stringify([code.text, mail.messageId, headerValues(mail, 'date'), line])),
    kind,
    command: line === null ? null : commandIn(line),
  };
}

function firstLines(raw: Buffer): Buffer {
  let end = 0;
  for (let lines = 0; lines < MOST_LINES; lines++) {
    end = raw.indexOf('\n', end) + 1;
    if (end === 0) return raw;
  }
  return raw.subarray(0, end);
}
