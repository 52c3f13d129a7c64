import { entriesIn, folded, LANGUAGES, type Language } from '../../../../words/index.js';

/** The letter that stands for each of the catalogue's lists in a text's `shape`. */
const LISTS = {
  yes: 'Y',
  no: 'N',
  roll: 'R',
  done: 'D',
  stop: 'S',
  greeting: 'G',
  polite: 'P',
  banner: 'B',
} as const;
const LONGEST_ENTRY = 6;

const PIECE =
  /[\p{L}\p{N}](?:['’]?[\p{L}\p{N}\p{M}\u200c\u200d])*|\p{Extended_Pictographic}|[\p{Term}…\n]|(?<= )[-–—](?= )/gu;

type Vocabulary = ReadonlyMap<string, string>;

/**
 * A text as one character for each of its pieces, so that a pattern can describe a reply. Besides the letters of
 * `LISTS` there are `W` for a word with a capital, `w` for any other, `e` for an emoji, and `,` `.` `?` and a newline.
 */
export interface Scan {
  readonly shape: string;
  /** Where in the text each piece ends. */
  readonly ends: readonly number[];
}

export function scan(text: string, language: Language): Scan {
  const vocabulary = vocabularyOf(language);
  const pieces = [...text.matchAll(PIECE)];
  const plain = pieces.map(([piece]) => folded(piece));
  const ends: number[] = [];
  let shape = '';
  for (let at = 0; at < pieces.length;) {
    let length = Math.min(LONGEST_ENTRY, pieces.length - at);
    const entry = (): string | undefined => vocabulary.get(plain.slice(at, at + length).join(' '));
    while (length > 1 && entry() === undefined) length--;
    shape += entry() ?? letterOf(pieces[at][0].normalize('NFKC'));
    at += length;
    ends.push(pieces[at - 1].index + pieces[at - 1][0].length);
  }
  return { shape, ends };
}

function letterOf(piece: string): string {
  if (/^[\p{L}\p{N}]/u.test(piece)) return /^\p{Lu}/u.test(piece) ? 'W' : 'w';
  if (/[?؟]/.test(piece)) return '?';
  if (/\p{STerm}/u.test(piece)) return '.';
  if (/\p{Extended_Pictographic}/u.test(piece)) return 'e';
  return piece === '\n' ? piece : ',';
}

const vocabularies = new Map<Language, Vocabulary>();

function vocabularyOf(language: Language): Vocabulary {
  const known = vocabularies.get(language);
  if (known) return known;
  // A later entry replaces an earlier one, so a clash goes by the seat's language, then English, then a command.
  const all = LANGUAGES.flatMap(entriesOf);
  const commands = all.filter(([, letter]) => 'YNRDS'.includes(letter));
  const vocabulary = new Map([...all, ...commands, ...entriesOf('en'), ...entriesOf(language)]);
  vocabularies.set(language, vocabulary);
  return vocabulary;
}

function entriesOf(language: Language): [string, string][] {
  return (Object.keys(LISTS) as (keyof typeof LISTS)[]).flatMap((list) =>
    entriesIn(language, `reply-words-${list}`).map((entry): [string, string] => [
      folded(entry.match(PIECE)?.join(' ') ?? ''),
      LISTS[list],
    ]),
  );
}
