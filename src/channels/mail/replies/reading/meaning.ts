import type { Language } from '../../../../words/index.js';
import { scan } from './vocabulary.js';

/* The patterns here match the shape of a text: see `Scan`. */

/** Politeness, a greeting with its names, or a name on a line of its own. */
const OPENING = /^(?:[Pe,.\n]|G,?[Ww]{1,4}(?=[,.\n])|GW?|WW?,\n)*/;
/** "Yes" may run on, but "no" must end its clause: "No idea what this is" declines nothing. */
const ANSWERS = { yes: /^Y[^N]*$/, no: /^N(?![Ww])[^Y]*$/ };
/** "Love, Gran" or "Ada Example", in a line of its own. */
const SIGN_OFF = /^(?:P[P,.e]*W{0,3}[P.e]*|W{1,4})$/;
const CONTACT = /\d{3}|@|www\./;
/** Mail programs break plain text at 72 to 78 characters, and a few at less. */
const NARROWEST_WRAP = 60;
/** Punctuation that clings to a word, or stands alone after it. A smiley or an opening quote is not such. */
const PUNCTUATION = /^\p{P}*(?:\s*[.,;:!?…–—-]+(?=\s|$))*/u;

/** What a person's own words ask for. */
export interface Meaning {
  readonly command: 'yes' | 'no' | 'stop' | null;
  /** Whether the word "roll" was written, which a robot would not know to do. */
  readonly saysRoll: boolean;
  /** The words that are meant for the table. It may be empty. */
  readonly talk: string;
  /** Whether there are words besides the talk, the command and politeness. */
  readonly saysMore: boolean;
}

export function meaningOf(ownWords: string, language: Language): Meaning {
  const text = unsigned(ownWords, language);
  const { shape: whole, ends } = scan(text, language);
  const start = OPENING.exec(whole)?.[0].length ?? 0;
  const shape = whole.slice(start);

  // "Roll, please." is all command, and "Roll, thanks for the game" has talk that begins with "thanks".
  const roll = /^R(?:[,.]*P+(?![PWw]))*/.exec(shape)?.[0];
  if (roll !== undefined) {
    const [paragraph, ...later] = text.slice(ends[start + roll.length - 1]).split('\n\n');
    const talk = paragraph.replace(PUNCTUATION, '').replaceAll('\n', ' ').trim();
    const isSigned = /^R[,.]*P[P,.]*W{1,2}\.?(?:\n|$)/.test(shape);
    const saysMore = hasWords(scan(later.join('\n'), language).shape);
    return { command: null, saysRoll: true, talk: isSigned ? '' : talk, saysMore };
  }
  // Only the first paragraph may have "roll" in its middle: a robot may repeat our own mail below it, unmarked.
  const saysRoll = shape.split('\n\n')[0].includes('R') || /\n[PY,]*R/.test(shape);
  const first = text.slice(ends[start - 1] ?? 0, ends[start]);
  return { command: commandOf(shape, first), saysRoll, talk: '', saysMore: hasWords(shape) };
}

/** All that follows "done" at the start of a reply, or null if it begins otherwise. A question reports nothing. */
export function afterDone(ownWords: string, language: Language): string | null {
  const { shape, ends } = scan(ownWords, language);
  const done = /^(?:[PYe,.\n]|G,?W{0,3}(?=[,.\n])|G)*D(?!\?)/.exec(shape)?.[0];
  return done === undefined
    ? null
    : ownWords
        .slice(ends[done.length - 1])
        .replace(PUNCTUATION, '')
        .trim();
}

function commandOf(shape: string, firstPiece: string): Meaning['command'] {
  if (/^S[SPe,.\n]*$/.test(shape)) return 'stop';
  const [sentence] = shape.split(/[.\n]/);
  // An entry of several words can begin another sentence altogether, as "I'm in" does "I'm in hospital".
  if (sentence.includes('?') || (/[\p{L}\p{M}]\s+\p{L}/u.test(firstPiece) && /^.[Ww]/.test(sentence)))
    return null;
  if (ANSWERS.yes.test(sentence)) return 'yes';
  return ANSWERS.no.test(sentence) ? 'no' : null;
}

function hasWords(shape: string): boolean {
  return /[WwBD]/.test(shape);
}

/** Cuts off a signature that no divider marks. The end of a wrapped sentence is none, whatever it looks like. */
function unsigned(text: string, language: Language): string {
  const lines = text.split('\n');
  let hasBegun = false;
  const end = lines.findIndex((line, index) => {
    const { shape } = scan(line, language);
    if (!hasBegun) {
      hasBegun = `${shape}\n`.replace(OPENING, '') !== '';
      return false;
    }
    const before = lines[index - 1];
    const isWrapped = `${before} ${line.split(' ')[0]}`.length > NARROWEST_WRAP && !/[.!?]$/.test(before);
    return !(before && isWrapped) && (SIGN_OFF.test(shape) || CONTACT.test(line));
  });
  return lines.slice(0, end < 0 ? undefined : end).join('\n');
}
