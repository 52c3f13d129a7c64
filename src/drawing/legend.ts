import type { Point } from './geometry.js';
import type { JumpPath } from './jump-paths.js';
import { drawLadder } from './ladder.js';
import type { Layout } from './layout.js';
import { drawPiece, seatMarker } from './markers.js';
import { element, escapeText, placed } from './markup.js';
import { nameOf, standingOf, type Scene } from './scene.js';
import { drawSnake } from './snake.js';
import { goalSymbol, poisonSymbol, specialSymbol } from './symbols.js';
import type { Theme } from './theme.js';
import { counted, plainText, pushText, shorten, textWidth, wrap } from './words.js';

/** Markup that hangs from (0, 0), and the height that it takes. */
export interface Block {
  readonly markup: string;
  readonly height: number;
}

/** What the blocks around a board are drawn with. */
export interface Sheet {
  readonly width: number;
  readonly theme: Theme;
  /** Someone's words, less what the font cannot show. */
  readonly legible: (text: string) => string;
}

interface Entry {
  readonly symbol: string;
  readonly heading: string;
  readonly detail: string;
}

const ENTRY = { width: 228, height: 52, indent: 52 };
const MOST_CARD_LINES = 12;

export function titleBlock(title: string, sheet: Sheet): Block {
  const words = sheet.legible(plainText(title));
  if (words === '') return { markup: '', height: 0 };
  const size = Math.max(20, Math.min(36, sheet.width / textWidth(words)));
  const at = { x: sheet.width / 2, y: 24 + size / 3 };
  return { markup: line(shorten(words, sheet.width / size + 0.01), at, size, sheet, 'middle'), height: 56 };
}

/** Whose piece is which, and where it stands. */
export function playersBlock({ pieces = [], currentSeat }: Scene, sheet: Sheet): Block {
  const entries = pieces.map((piece, seat) => ({
    symbol: drawPiece(seat),
    heading: nameOf(sheet.legible(plainText(piece.name ?? '')), seatMarker(seat).label),
    detail: standingOf(piece, seat === currentSeat),
  }));
  return table(entries, sheet);
}

/** What each kind of thing on this board does. */
export function keyBlock({ jumps, specials, goal, rules }: Layout, sheet: Sheet): Block {
  const entries: Entry[] = [];
  const add = (symbol: string, heading: string, detail: string): number =>
    entries.push({ symbol, heading, detail });
  const sample = (...points: Point[]): JumpPath => ({
    from: 0,
    to: 0,
    kind: 'snake',
    skipTurns: null,
    points,
  });

  if (jumps.some(({ kind }) => kind === 'ladder')) {
    const ladder = sample({ x: -14, y: 20 }, { x: 14, y: -20 });
    add(drawLadder(ladder, sheet.theme, 0.7, 9), 'Ladder', 'climb from foot to top');
  }
  if (jumps.some(({ kind }) => kind === 'snake')) {
    const spine = Array.from({ length: 17 }, (_, index) => ({
      x: 8 - 1.4 * index + 10 * Math.sin(index / 2.2),
      y: 2.9 * index - 16,
    }));
    add(drawSnake(sample(...spine), 0, sheet.theme, 0.6, 4), 'Snake', 'slide from head to tail');
  }
  const poison = jumps.find(({ skipTurns }) => skipTurns !== null)?.skipTurns;
  if (poison) add(poisonSymbol(poison), 'Poisonous snake', 'also miss so many turns');
  const move = specials.find((special) => special.move !== null);
  if (move) add(specialSymbol(move, true), 'Arrow', 'move so many cells');
  const wait = specials.find((special) => special.skipTurns !== null);
  if (wait) add(specialSymbol(wait, true), 'Hourglass', 'miss so many turns');
  const card = specials.find((special) => special.card);
  if (card) add(specialSymbol(card, true), 'Card', 'draw one at random');
  const arrival = { stay: 'land on it exactly', bounce: 'too far bounces back', win: 'reach or pass it' };
  add(goalSymbol(), `Goal: ${goal}`, arrival[rules.overshoot]);
  return table(entries, sheet);
}

/** The cards, as many as leave the board its room. */
export function deckBlock({ deck, specials }: Layout, sheet: Sheet): Block {
  if (!specials.some(({ card }) => card)) return { markup: '', height: 0 };
  const size = 13;
  const lines: string[] = [];
  for (const [index, card] of deck.entries()) {
    const text = `Card ${index + 1} (${pushText(card)}) ${sheet.legible(plainText(card.text))}`;
    const wrapped = wrap(text, sheet.width / size, textWidth);
    if (lines.length + wrapped.length > MOST_CARD_LINES) {
      lines.push(`… and ${counted(deck.length - index, 'more card')}, listed in the board's text form.`);
      break;
    }
    lines.push(...wrapped);
  }
  const markup = lines.map((text, index) => line(text, { x: 0, y: 20 + 18 * index }, size, sheet)).join('');
  return { markup, height: 18 * lines.length + 8 };
}

function table(entries: readonly Entry[], sheet: Sheet): Block {
  const abreast = Math.max(1, Math.min(Math.floor(sheet.width / ENTRY.width), entries.length, 4));
  const width = Math.min(sheet.width / abreast, 2 * ENTRY.width);
  const room = width - ENTRY.indent - 6;
  const markup = entries.map(({ symbol, heading, detail }, index) => {
    const [x, y] = [(index % abreast) * width, Math.floor(index / abreast) * ENTRY.height];
    return (
      placed({ x: x + 23, y: y + 26 }, 0.7, symbol) +
      line(shorten(heading, room / 18), { x: x + ENTRY.indent, y: y + 24 }, 18, sheet) +
      line(detail, { x: x + ENTRY.indent, y: y + 42 }, Math.min(14, room / textWidth(detail)), sheet)
    );
  });
  return { markup: markup.join(''), height: Math.ceil(entries.length / abreast) * ENTRY.height };
}

/** Each is an element of its own, so a right-to-left name cannot reorder the words beside it. */
function line(text: string, at: Point, size: number, { theme }: Sheet, anchor?: 'middle'): string {
  return element(
    'text',
    { ...at, 'font-size': size, fill: theme.caption, 'text-anchor': anchor },
    escapeText(text),
  );
}
