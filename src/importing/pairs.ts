import { IMPORT_LIMITS } from './limits.js';
import { cellNumber, narrow } from './numbers.js';
import { fieldNamed, listNamed, typeNamed, wordsOf, type Content } from './vocabulary.js';

export interface Pairs {
  readonly pairs: readonly { readonly from: number; readonly to: number }[];
  /** What the words around the numbers say that they are. */
  readonly content: Content | undefined;
  /** What joins the first two numbers, such as `->`. Empty for a space. */
  readonly link: string;
  /** Words after the numbers that say nothing known. */
  readonly note: string | undefined;
}

const NUMBER = /(\d+(?:\.\d+)?(?:e[+-]?\d+)?)/i;
/** Joins two cells so plainly that several pairs can share a line. A dash on one side only is a minus. */
const LINK = /^(?: ?(?:[:=>→⇒➔➜–—]|-{1,2}>|=>) ?|-| - | to )$/i;
const SEPARATORS = /^[ ,;|()[\]]*$/;
const LINK_WORDS = new Set(['to', 'goes', 'leads', 'up', 'down', 'cell', 'square']);

/** The jumps that a text spells out: `4 14`, `ladder,4,14`, `Snake from 16 to 6`, `Snakes: 16-6, 47-26`. */
export function pairsIn(text: string, line: number): Pairs | undefined {
  if (text.length > IMPORT_LIMITS.lineLength) return undefined;
  const parts = plain(text).split(NUMBER);
  const numbers = parts.filter((_, index) => index % 2 === 1);
  const [before, ...gaps] = parts.filter((_, index) => index % 2 === 0);
  const after = gaps.pop() ?? '';
  if (numbers.length === 0 || numbers.length % 2 === 1 || !standApart(before, after)) return undefined;
  if (!(numbers.length === 2 ? joinsOnePair(gaps[0]) : joinsPairs(gaps))) return undefined;

  const labels = [before, ...gaps, after].map(typeNamed);
  const contents = new Set(labels.filter((content) => content !== undefined));
  if (!leadsIn(before) || !leadsIn(before.split(/[,;|]/).at(-1) ?? '')) return undefined;
  if (contents.has('snake') && contents.has('ladder')) return undefined;
  if (numbers.length > 2 && wordsOf(after).length > 0) return undefined;

  const cells = numbers.map((number) => cellNumber(number, line));
  return {
    pairs: cells.flatMap((from, index) => (index % 2 === 0 ? [{ from, to: cells[index + 1] }] : [])),
    content: (['other', 'snake', 'ladder'] as const).find((content) => contents.has(content)),
    link: gaps[0].trim(),
    note: !labels.at(-1) && wordsOf(after).length > 0 ? after.replace(/^[ ,;|]+/, '') : undefined,
  };
}

/** Without a list's bullet or number, quotes and runs of spaces. A tab between words still parts two cells. */
function plain(text: string): string {
  // Where semicolons or tabs part the cells, a comma before zeros is a decimal one.
  const whole = /[;\t]/.test(text) ? text.replace(/(?<=\d),0{1,2}(?!\d)/g, '') : text;
  return narrow(whole)
    .replace(/["']/g, ' ')
    .replace(/(?<=\p{L}) *\t(?=\s*\p{L})/gu, ',')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*•]|\d+[.)]) /, '');
}

/** The numbers are not the ends of longer things, such as `-4`, `.5`, `1O` or `14%`. */
function standApart(before: string, after: string): boolean {
  return (
    /(?:^|[ ,;|:=([])$/.test(before) && /^(?:$|\.$|[ ,;|)\]])/.test(after) && !/\p{N}/u.test(before + after)
  );
}

/** Words before a pair must say what it is: `Total 147 170` is no jump. */
function leadsIn(text: string): boolean {
  return wordsOf(text).length === 0 || typeNamed(text) !== undefined || fieldNamed(text)?.field === 'from';
}

function joinsOnePair(gap: string): boolean {
  if (LINK.test(gap)) return true;
  if (!/^[ ,;|]/.test(gap) || !/[ ,;|]$/.test(gap) || !SEPARATORS.test(gap.replace(/\p{L}+/gu, '')))
    return false;
  return wordsOf(gap).every((word) => LINK_WORDS.has(word) || listNamed(word) || /^[sl]$/.test(word));
}

/** `4:14, 9:31` or `(4, 14) (9, 31)`. */
function joinsPairs(gaps: readonly string[]): boolean {
  const bracketed = gaps.every(
    (gap, index) => SEPARATORS.test(gap) && /[)\]]/.test(gap) === (index % 2 === 1),
  );
  return bracketed || gaps.every((gap, index) => (index % 2 === 0 ? LINK : SEPARATORS).test(gap));
}
