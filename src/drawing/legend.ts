import { isolated, type Words } from '../words/index.js';
import type { Point } from './geometry.js';
import { drawLadder } from './ladder.js';
import type { Layout } from './layout.js';
import { element, escapeText, escapeWords, placed } from './markup.js';
import { symbolPart, type Part } from './parts.js';
import { drawPiece } from './pieces.js';
import { rulesText } from './rules-text.js';
import { characterOf, nameOf, standingOf, type Scene } from './scene.js';
import { drawSnake } from './snake.js';
import { goalSymbol, poisonSymbol, specialSymbol } from './symbols.js';
import type { Theme } from './theme.js';
import { plainText, pushText, shorten, textWidth, wrap } from './words.js';

/** Parts that hang from (0, 0), and the height that they take. */
export interface Block {
  readonly parts: readonly Part[];
  readonly height: number;
}

/** What the blocks around a board are drawn with. */
export interface Sheet {
  readonly width: number;
  readonly theme: Theme;
  readonly words: Words;
}

interface Entry {
  readonly symbol: string;
  readonly heading: string;
  readonly detail: string;
}

const ENTRY = { width: 220, height: 52, indent: 52 };
const MOST_NOTE_LINES = 14;

export function titleBlock(title: string, sheet: Sheet): Block {
  const words = plainText(title);
  if (words === '') return { parts: [], height: 0 };
  const size = sizeToFit(words, sheet.width, 20, 36);
  const at = { x: sheet.width / 2, y: 24 + size / 3 };
  return {
    parts: [line(escapeWords(shorten(words, sheet.width / 20)), at, size, sheet, 'middle')],
    height: 56,
  };
}

/** Whose piece is which, and where it stands. */
export function playersBlock({ pieces = [], currentSeat }: Scene, sheet: Sheet): Block {
  const entries = pieces.map((piece, seat) => ({
    symbol: drawPiece(characterOf(piece, seat)),
    heading: nameOf(piece.name, seat + 1, sheet.words),
    detail: standingOf(piece, seat === currentSeat, sheet.words),
  }));
  return table(entries, sheet);
}

/** What each kind of thing on this board does. */
export function keyBlock({ jumps, specials, goal, rules }: Layout, sheet: Sheet): Block {
  const entries: Entry[] = [];
  const { t } = sheet.words;
  const add = (
    symbol: string,
    thing: 'ladder' | 'snake' | 'poison' | 'arrow' | 'hourglass' | 'card',
  ): number => entries.push({ symbol, heading: t(`key-${thing}`), detail: t(`key-${thing}-does`) });

  if (jumps.some(({ kind }) => kind === 'ladder')) {
    const ends = [-1, 1].map((end) => ({ x: 13 * end, y: -18 * end }));
    add(drawLadder(ends, sheet.theme, 0.7), 'ladder');
  }
  if (jumps.some(({ kind }) => kind === 'snake')) {
    const spine = Array.from({ length: 16 }, (_, n) => ({
      x: 40 - 6 * n + 12 * Math.sin(n / 2.4),
      y: 6 * n - 36,
    }));
    add(placed({ x: 0, y: 0 }, 0.55, drawSnake(spine, 0, sheet.theme, 1.1)), 'snake');
  }
  const poison = jumps.find(({ skipTurns }) => skipTurns !== null)?.skipTurns;
  if (poison) add(poisonSymbol(poison), 'poison');
  const move = specials.find((special) => special.move !== null);
  if (move) add(specialSymbol(move, true), 'arrow');
  const wait = specials.find((special) => special.skipTurns !== null);
  if (wait) add(specialSymbol(wait, true), 'hourglass');
  const card = specials.find((special) => special.card);
  if (card) add(specialSymbol(card, true), 'card');
  const detail = t('key-goal-does', { overshoot: rules.overshoot });
  entries.push({ symbol: goalSymbol(), heading: t('key-goal', { cell: goal }), detail });
  return table(entries, sheet);
}

/** The rules, and as many of the cards as leave the board its room. */
export function notesBlock(layout: Layout, sheet: Sheet): Block {
  const size = 14;
  const linesOf = (text: string): string[] => wrap(text, sheet.width / size, textWidth);
  const { words } = sheet;
  const lines = linesOf(rulesText(layout, words));
  const deck = layout.specials.some(({ card }) => card) ? layout.deck : [];
  for (const [index, card] of deck.entries()) {
    const text = plainText(card.text);
    const wrapped = linesOf(
      words.t('key-card-line', { number: index + 1, push: pushText(card, words), text }),
    );
    if (lines.length + wrapped.length > MOST_NOTE_LINES) {
      lines.push(words.t('key-more-cards', { count: deck.length - index }));
      break;
    }
    lines.push(...wrapped);
  }
  const parts = lines.map((text, index) =>
    line(sentence(text, words), { x: 0, y: 22 + 20 * index }, size, sheet),
  );
  return { parts, height: 20 * lines.length + 12 };
}

function table(entries: readonly Entry[], sheet: Sheet): Block {
  const abreast = Math.max(1, Math.min(Math.floor(sheet.width / ENTRY.width), entries.length, 4));
  const width = Math.min(sheet.width / abreast, 2 * ENTRY.width);
  const room = width - ENTRY.indent - 6;
  const parts = entries.flatMap(({ symbol, heading, detail }, index) => {
    const [x, y] = [(index % abreast) * width, Math.floor(index / abreast) * ENTRY.height];
    return [
      symbolPart(symbol, across({ x: x + 23, y: y + 26 }, sheet), 0.7),
      line(
        escapeWords(shorten(heading, room / 15)),
        { x: x + ENTRY.indent, y: y + 24 },
        sizeToFit(heading, room, 15, 18),
        sheet,
      ),
      line(
        sentence(detail, sheet.words),
        { x: x + ENTRY.indent, y: y + 42 },
        sizeToFit(detail, room, 10, 14),
        sheet,
      ),
    ];
  });
  return { parts, height: Math.ceil(entries.length / abreast) * ENTRY.height };
}

function sizeToFit(text: string, room: number, smallest: number, largest: number): number {
  return Math.max(smallest, Math.min(largest, room / textWidth(text)));
}

/** Places are measured from the side at which the reader starts. */
function across({ x, y }: Point, { width, words }: Sheet): Point {
  return { x: words.direction === 'rtl' ? width - x : x, y };
}

/** Runs the reader's way. A card may be written the other way, and then keeps its own full stop. */
function sentence(text: string, { direction }: Words): string {
  const escaped = escapeText(text);
  const last = /\p{L}(?=\p{Po}+$)/u.exec(escaped)?.[0];
  const endsRightToLeft = last && isolated(last) !== last;
  if (direction === 'ltr') return isolated(escaped + (endsRightToLeft ? '\u200f' : ''));
  return `\u2067${escaped}${last && !endsRightToLeft ? '\u200e' : ''}\u2069`;
}

/** Each is an element of its own, so a right-to-left name cannot reorder the words beside it. */
function line(escaped: string, at: Point, size: number, sheet: Sheet, centred?: 'middle'): Part {
  const anchor = centred ?? (sheet.words.direction === 'rtl' ? 'end' : undefined);
  const markup = element(
    'text',
    { 'font-size': size, fill: sheet.theme.caption, 'text-anchor': anchor },
    escaped,
  );
  // The width of text is only an estimate, so its reach has room to spare.
  const width = (1.5 * textWidth(escaped) + 2) * size;
  const x = centred ? -width / 2 : anchor ? size - width : -size;
  return { markup, reach: { x, y: -1.3 * size, width, height: 2 * size }, at: across(at, sheet), scale: 1 };
}
