import { compile, type SelectorDefinition } from 'html-to-text';
import { codeIn } from '../reply-code.js';
import { scan } from './vocabulary.js';

/** What a person typed comes long before this, even below a quoted mail with its picture inside. */
const MOST_CHARACTERS = 256 * 1024;
const MOST_LINES = 2000;
const MOST_OWN_CHARACTERS = 2000;
/** Mail programs break plain text at 72 to 78 characters. */
const NARROWEST_WRAP = 72;

const QUOTED = /^[>|]/;
const RULE = /^[-_=*—]{3,}$/;
const WROTE =
  'wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|menulis|napisał|написал|пишет|लिखा|كتب';
const DATED = /\b20\d\d\b.*\d[:：.]\d\d/;
/** A divider, a device's signature or the heading of a quote, any of which may run on in the writer's own line. */
const END = new RegExp(
  [
    /(?:^| )--(?: |$)|[-_=]{3}(?<!:\/\/\S{1,300})|^[*—]{3,}$/,
    /(?:Sent (?:from|via|with) (?:my|the|[A-Z])|Get Outlook for|Von meinem|Envoyé de mon|Enviado (?:desde|do meu)|Inviato da|Dikirim dari)/,
    /^(?:मेरे \S+ से भेजा|(?:تم الإرسال|[أا]ُ?رسلت|مُ?رسل) من )/u,
    /(?:From|Von|De|Da|Van|Dari|प्रेषक|من) ?:\*? .{0,80}@| > ?\p{Lu}/u,
    new RegExp(`(?:On|Am|Le|El|Em|Il|Op|Den|Pada) (?:\\S+ ){0,2}\\d.{0,160}(?:${WROTE}|<\\S+@|<$)`),
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

const htmlReader = (...more: SelectorDefinition[]): ((html: string) => string) =>
  compile({
    wordwrap: false,
    // The default reads only inside <body>, and the only one may be that of the quoted mail.
    baseElements: { selectors: [] },
    limits: { maxDepth: 50 },
    selectors: [
      { selector: 'a', format: 'inline' },
      ...more,
      ...['h1', 'h2', 'h3', 'tr', 'ol', 'ul', 'li'].map((selector) => ({ selector, format: 'block' })),
      ...['img', 'title', '.gmail_signature', '.moz-signature', '.protonmail_signature_block'].map(
        (selector) => ({ selector, format: 'skip' }),
      ),
      ...['#Signature', '#ms-outlook-mobile-signature', '#AppleMailSignature', '#composer_signature'].map(
        (selector) => ({ selector, format: 'skip' }),
      ),
    ],
  });
const READERS = {
  words: htmlReader(),
  'words-and-links': htmlReader({
    selector: 'a[href^="https://"]',
    format: 'anchor',
    options: { hideLinkHrefIfSameAsText: true, linkBrackets: false },
  }),
};

/**
 * The lines that the sender wrote, above or below what they quoted, with an empty one between paragraphs.
 * HTML is preferred, because it marks signatures, and its lines were not broken to fit a width.
 */
export function ownWords(
  body: { text?: string | undefined; html?: string | false | undefined },
  reading: keyof typeof READERS = 'words',
): string {
  const fromHtml = body.html ? READERS[reading](body.html.slice(0, MOST_CHARACTERS)).trim() : '';
  const text = fromHtml || (body.text ?? '').slice(0, MOST_CHARACTERS);
  const lines = withoutBanners(text.split(/\r\n|[\n\r\u2028\u2029]/, MOST_LINES).map(tidy));

  let own = '';
  let awaitsQuote = false;
  for (const [index, line] of lines.entries()) {
    const end = line.search(END);
    const isQuote = QUOTED.test(line) || isBrokenOffQuote(lines, index);
    if (
      isQuote ||
      (!hasCommand(line.slice(0, Math.max(end, 0))) && introducesQuote(line, lines.at(index + 1)))
    ) {
      if (/[\p{L}\p{So}]/u.test(own)) break;
      awaitsQuote = !isQuote;
    } else if (line !== '' || !own.endsWith('\n\n')) {
      // Words that follow "… wrote:" with no mark are the quoted mail itself.
      if (awaitsQuote && line !== '') break;
      own += `${end < 0 ? line : line.slice(0, end)}\n`;
      if (end >= 0 && !line.startsWith('Sent from')) break;
    }
  }
  return own
    .trim()
    .slice(0, MOST_OWN_CHARACTERS)
    .replace(/\p{Cs}/u, '');
}

/** Leaves one line of text that can be shown. Joiners stay, since emoji and some scripts need them. */
function tidy(line: string): string {
  return line
    .slice(0, MOST_OWN_CHARACTERS)
    .replace(/[\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function hasCommand(line: string): boolean {
  return /^(?:[Pe,.]|G[Ww]?)*[YNRDS]/.test(scan(line, 'en').shape);
}

/** Takes out the paragraphs that a firm's mail server adds, with the rules that frame them. */
function withoutBanners(lines: readonly string[]): string[] {
  const kept: string[] = [];
  let isBanner = false;
  for (const line of lines) {
    const before = kept.at(-1) ?? '';
    if (isBanner) isBanner = line !== '' && !hasCommand(line);
    else if ((before === '' || RULE.test(before)) && !QUOTED.test(line) && !hasCommand(line)) {
      isBanner = scan(line, 'en').shape.includes('B') && !introducesQuote(line);
      if (isBanner) kept.splice(-1, 1, '');
    }
    if (!isBanner) kept.push(line);
  }
  return kept;
}

/** "On 2 April 2026 at 18:26, Ada <ada@example.org> wrote:" in any language, or a piece of that line. */
function introducesQuote(line: string, next = ''): boolean {
  // Words after a command may hold a date or an address, but a sender's name may begin with "Roll" too.
  if (hasCommand(line))
    return new RegExp(`@\\S*> (?:h?a )?(?:${WROTE})|(?:${WROTE}): `).test(
      `${line} ${next.split(' ', 2).join(' ')}`,
    );
  if (/[:：]$/.test(line)) return new RegExp(`${WROTE}|\\b20\\d\\d\\b|\\d[:：]\\d\\d|@`).test(line);
  return (
    codeIn(line) !== null || /@.*>(?:$| \p{Ll})/u.test(line) || DATED.test(line.replace(/https?:\S+/g, ''))
  );
}

/** Some programs break a long quoted line and leave its end unmarked. Our own mail has "roll" in such lines. */
function isBrokenOffQuote(lines: readonly string[], index: number): boolean {
  const [before = '', next = ''] = [lines[index - 1], lines[index + 1]] as (string | undefined)[];
  const [firstWord] = lines[index].split(' ');
  return QUOTED.test(before) && QUOTED.test(next) && before.length + 1 + firstWord.length > NARROWEST_WRAP;
}
