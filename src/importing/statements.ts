import { kindOf, type JumpKind } from '../engine/index.js';
import type { FoundLabel } from './draft.js';
import type { Fields } from './named-jump.js';
import { lacksACell, narrow, wholeNumber } from './numbers.js';
import { pairsIn } from './pairs.js';
import {
  contentMentioned,
  countNamed,
  isContainer,
  listNamed,
  settingNamed,
  type Content,
  type Counted,
  type Setting,
} from './vocabulary.js';

/** What one line says, before its neighbours are looked at. */
export type Statement = { readonly line: number; readonly text: string } & Meaning;

export type JumpStatement = Extract<Statement, { is: 'jump' }>;

export type Meaning =
  | {
      readonly is: 'jump';
      readonly fields: Fields;
      readonly content: Content | undefined;
      /** In a plain line, what stands between the two cells. */
      readonly link?: string;
    }
  | { readonly is: 'label'; readonly label: FoundLabel }
  /** A field of our own format, as JSON in a sheet's cell. */
  | { readonly is: 'data'; readonly field: string; readonly json: string }
  | { readonly is: 'heading'; readonly content: Content }
  | { readonly is: 'count'; readonly of: Counted; readonly value: number }
  | { readonly is: 'setting'; readonly setting: Setting; readonly value: string }
  | { readonly is: 'number'; readonly value: number }
  /** Of no use, and no cause for doubt about the rest. */
  | { readonly is: 'unread' }
  | { readonly is: 'text' };

/** Not a spreadsheet's `#REF!` or `####`, which stand where a number should, nor the sign in `Ladder #1`. */
const COMMENT =
  /(?:^#|\s#(?!\d))(?!N\/A|REF!|VALUE!|DIV\/0|NAME\?|NUM!|NULL!|#+[,;\t])|(?:^|\s)\/\/|^; \p{L}[^;]*$/u;
const EDGE_MARKS = /[\s,;|"']/;

export function isBlank(text: string): boolean {
  return /^[\s,;|:"'=_*+.-]*$/.test(text);
}

export function isComment(text: string): boolean {
  return text.trimStart().search(COMMENT) === 0;
}

export function statementsOf(whole: string, line: number): Statement[] {
  if (isComment(whole)) return commentStatements(whole, line);
  const commentAt = whole.search(COMMENT);
  const written = commentAt < 0 ? whole : whole.slice(0, commentAt);
  const text = trimmed(written);
  if (isBlank(text) || /^sep=.?$/i.test(text)) return [];

  if (wholeNumber(text) !== undefined && !text.includes(',') && /[,;|\t]/.test(written))
    throw lacksACell(line);

  const found = pairsIn(text, line);
  if (!found) return [{ line, text, ...meaningOf(text) }];
  const { pairs, content, link, note } = found;
  const jumps = pairs.map((fields): Statement => ({ is: 'jump', line, text, fields, content, link }));
  return note ? [...jumps, { is: 'unread', line, text: note }] : jumps;
}

/** A comment counts only where it heads a list, as `# snakes` does. */
function commentStatements(text: string, line: number): Statement[] {
  const content = listNamed(text);
  return content ? [{ is: 'heading', line, text, content }] : [];
}

export function cellsOf({ fields }: JumpStatement): [number, number] {
  return [Number(fields.from), Number(fields.to)];
}

export function directionOf(jump: JumpStatement): JumpKind {
  const [from, to] = cellsOf(jump);
  return kindOf({ from, to });
}

function meaningOf(text: string): Meaning {
  const value = text.includes(',') ? undefined : wholeNumber(text);
  if (value !== undefined) return { is: 'number', value };

  const content = listNamed(text.replace(/\([\p{L} ,]*\)$/u, ''));
  if (content) return { is: 'heading', content };
  if (/^\[.*\]$|:$/.test(text) && !settingNamed(text)) {
    const mentioned = contentMentioned(text) ?? (isContainer(text) ? 'jump' : undefined);
    if (mentioned && !/\d/.test(text)) return { is: 'heading', content: mentioned };
  }
  return keyedMeaning(narrow(text)) ?? { is: 'text' };
}

/** `size=100`, `Rows,10`, `Board size 100`, `SNAKES=10`, `Ladders (9)`, `9 ladders` or `Our board, 8 x 8`. */
function keyedMeaning(text: string): Meaning | undefined {
  const sides = /^\D*(\d{1,4} ?[x×] ?\d{1,4})\D*$/i.exec(text);
  const at = text.search(/[=:,;|\t(]| \d/);
  const key = text.slice(0, Math.max(at, 0));
  const value = trimmed(text.slice(at + 1));

  const setting = settingNamed(key);
  const isName = setting === 'name';
  const speaksOfBoard = setting === 'size' || !/\p{L}{2}/u.test(text) || /board|grid|ladders/i.test(text);
  if (sides && !isName && speaksOfBoard) return { is: 'setting', setting: 'size', value: sides[1] };
  if (setting && (!isName || /[=:]/.test(text[at]))) return { is: 'setting', setting, value };

  const [, figure = value, name = key] = /^(\d+) (\p{L}+):?$/u.exec(text) ?? [];
  const [of, count] = [countNamed(name), wholeNumber(figure.replace(/\)?:?$/, ''))];
  if (of && count !== undefined) return { is: 'count', of, value: count };

  const about = contentMentioned(key);
  if (about === 'other' && /\d/.test(value)) return { is: 'unread' };
  const isKeyed = /^\p{L}[\p{L} _.-]+$/u.test(key) && /[=:]/.test(text[at]) && value !== '';
  return isKeyed && !listNamed(key) ? { is: 'unread' } : undefined;
}

/** Without the separators of empty cells. A pattern anchored at the end would take quadratic time. */
function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && EDGE_MARKS.test(text[start])) start++;
  while (end > start && EDGE_MARKS.test(text[end - 1])) end--;
  return text.slice(start, end);
}
