import { compile } from 'html-to-text';
import { codeIn } from '../reply-code.js';
import { commandIn, hasWord } from './command.js';

/** What a person typed comes long before this, even below a quoted mail with its picture inside. */
const MOST_CHARACTERS = 256 * 1024;
const LONGEST_LINE = 2000;
/** Mail programs break plain text at 72 to 78 characters. */
const NARROWEST_WRAP = 72;

const QUOTED = /^[>|]/;
/** The `-- ` above a signature, and the rule above a mail that is quoted with no marks. */
const DIVIDER = /^(?:--|[-_=*—]{3,})$|^[-_]{3}.*[-_]{3}$/;
const DEVICE_SIGNATURE =
  /(?:Sent from (?:my|Yahoo|Outlook|Mail)|Get Outlook for|Von meinem|Envoyé de mon|Enviado (?:desde mi|do meu)|Inviato da) .*/;
const WROTE = /(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|napisał|написал|пишет)/i;
const ADDRESS_WROTE = new RegExp(`@\\S*> (?:h?a )?${WROTE.source}`, 'i');
const YEAR = /\b20\d\d\b/;
const TIME = /\d[:：]\d\d/;

const textOfHtml = compile({
  wordwrap: false,
  // The default reads only inside <body>, and the only one may be that of the quoted mail.
  baseElements: { selectors: [] },
  limits: { maxDepth: 50 },
  selectors: [
    { selector: 'a', format: 'inline' },
    ...['h1', 'h2', 'h3', 'tr', 'ol', 'ul', 'li'].map((selector) => ({ selector, format: 'block' })),
    ...['img', 'title', '.gmail_signature', '.moz-signature', '.protonmail_signature_block'].map(
      (selector) => ({ selector, format: 'skip' }),
    ),
    ...['#Signature', '#ms-outlook-mobile-signature', '#AppleMailSignature', '#composer_signature'].map(
      (selector) => ({ selector, format: 'skip' }),
    ),
  ],
});

/**
 * The first line of words that the sender wrote, above or below what they quoted. Null if there is none.
 * HTML is preferred, because it marks signatures, and its lines were not broken to fit a width.
 */
export function ownLine(body: {
  text?: string | undefined;
  html?: string | false | undefined;
}): string | null {
  const fromHtml = body.html ? textOfHtml(body.html.slice(0, MOST_CHARACTERS)).trim() : '';
  const lines = (fromHtml || (body.text ?? '').slice(0, MOST_CHARACTERS))
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(tidy);

  let awaitsQuote = false;
  for (const [index, line] of lines.entries()) {
    if (QUOTED.test(line)) awaitsQuote = false;
    else if (DIVIDER.test(line)) return null;
    else if (introducesQuote(line, lines.at(index + 1))) awaitsQuote = true;
    // Words that follow "… wrote:" with no mark are the quoted mail itself.
    else if (hasWord(line) && !isBrokenOffQuote(lines, index)) return awaitsQuote ? null : line;
  }
  return null;
}

/** Leaves one line of text that can be shown. Joiners stay, since emoji and some scripts need them. */
function tidy(line: string): string {
  return line
    .slice(0, LONGEST_LINE)
    .replace(/[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(DEVICE_SIGNATURE, '')
    .trim();
}

/** "On 2 April 2026 at 18:26, Ada <ada@example.org> wrote:" in any language, or a piece of that line. */
function introducesQuote(line: string, next = ''): boolean {
  if (/[:：]$/.test(line)) return [WROTE, YEAR, TIME, /@/].some((sign) => sign.test(line));
  if (codeIn(line) !== null) return true;
  // Words after a command may hold a date or an address, but a sender's name may begin with "Roll" too.
  if (commandIn(line)) return ADDRESS_WROTE.test(`${line} ${next.split(' ', 2).join(' ')}`);
  const endsInAddress = line.includes('@') && line.endsWith('>');
  return endsInAddress || (YEAR.test(line) && TIME.test(line));
}

/** Some programs break a long quoted line and leave its end unmarked. Our own mail has "roll" in such lines. */
function isBrokenOffQuote(lines: readonly string[], index: number): boolean {
  const [before = '', next = ''] = [lines[index - 1], lines[index + 1]] as (string | undefined)[];
  const [firstWord] = lines[index].split(' ');
  return QUOTED.test(before) && QUOTED.test(next) && before.length + 1 + firstWord.length > NARROWEST_WRAP;
}
