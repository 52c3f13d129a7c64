import { simpleParser, type ParsedMail } from 'mailparser';
import { hash } from 'node:crypto';
import { codeIn, RECIPIENT_HEADERS, THREAD_HEADERS, type ReplyCode } from '../reply-code.js';
import { complainedOf, failureIn, headerValues, isAutomatic } from './automatic-mail.js';
import { ownWords } from './own-words.js';

const OPTIONS = {
  keepDeliveryStatus: true,
  keepCidLinks: true,
  skipHtmlToText: true,
  skipTextLinks: true,
  ignoreEmbedded: true,
};

type Content =
  | {
      readonly kind: 'written';
      readonly words: string;
      /** The same, with the address of each link that shows other words. Proof needs those, and table talk must not have them. */
      readonly linkedWords: string;
    }
  | { readonly kind: 'bounce'; readonly failure: 'refused' | 'failed' }
  | { readonly kind: 'automatic' | 'complaint' };

/** All that matters of a message that has a code. */
export type IncomingMail = Content & {
  /** From the address that it was sent to or, failing that, the same as `answers`. */
  readonly code: ReplyCode;
  /** From the id of the mail of ours that it answers. */
  readonly answers: ReplyCode | null;
  /** The same for two deliveries of one message, though each server on the way adds headers to it. */
  readonly identity: string;
};

export type WrittenReply = Extract<IncomingMail, { kind: 'written' }>;

/** Null for a message that has no code, or that is not a mail at all. */
export async function readMail(raw: Buffer): Promise<IncomingMail | null> {
  const mail = await simpleParser(raw, OPTIONS).catch(() => null);
  if (!mail) return null;
  const valuesOf = (names: string[]): string => names.flatMap((name) => headerValues(mail, name)).join('\n');
  const complaint = complainedOf(mail);
  const answers = codeIn(valuesOf(THREAD_HEADERS));
  const code = codeIn(valuesOf(RECIPIENT_HEADERS)) ?? codeIn(complaint) ?? answers;
  if (!code) return null;

  const content: Content = complaint ? { kind: 'complaint' } : contentOf(mail, code);
  // A message that lacks an id is told from the next by its first line.
  const line = content.kind === 'written' ? content.words.split('\n')[0] : '';
  const marks = [code.text, mail.messageId, headerValues(mail, 'date'), line || null];
  return { ...content, code, answers, identity: hash('sha256', JSON.stringify(marks)) };
}

function contentOf(mail: ParsedMail, { purpose }: ReplyCode): Content {
  if (purpose !== 'bounce')
    return isAutomatic(mail)
      ? { kind: 'automatic' }
      : { kind: 'written', words: ownWords(mail), linkedWords: ownWords(mail, 'words-and-links') };
  const failure = failureIn(mail);
  return failure ? { kind: 'bounce', failure } : { kind: 'automatic' };
}
