import type { Label } from '../engine/index.js';
import { isolated } from '../words/index.js';
import { CELL, inCell, isRoomy } from './geometry.js';
import type { Layout } from './layout.js';
import { element, escapeText } from './markup.js';
import { INK, WHITE } from './theme.js';
import { plainText, shorten, textWidth, wrap } from './words.js';

const ROOM = { width: CELL - 10, height: 60 };
const SIZES = [24, 20, 17, 15, 13, 11, 10, 9];
/** Below this a label can hardly be read where it is drawn. */
const CLEAR_SIZE = 15;
const LEADING = 1.1;
/** The spaces on either side of a sum's sign, where a number, a letter or a blank stands beside it. */
const GAPS_IN_SUM =
  /(?<=[\p{N})?_□%]|(?<!\p{L})\p{L}) ([-+−–×x*·÷/:=<>≤≥]) (?=[-−]?[\p{N}(?؟_□]|\p{L}(?!\p{L}))|(?<=\p{N}) (=)$/gu;
/** Chinese and Japanese have no spaces, and may break after any character. */
const BREAKS = / |(?<=[\u3000-\u9fff])/;
const NO_BREAK = '\u00a0';

interface Setting {
  readonly lines: readonly string[];
  readonly size: number;
  readonly isCut?: boolean;
}

/** Each label on a plate at the foot of its cell. */
export function labelLayer(layout: Layout): string {
  const drawn = layout.labels.map(({ cell, text }) => {
    const words = plainText(text);
    if (words === '') return '';
    const { lines, size } = setLabel(layout, { cell, text: words });
    const width = Math.min(CELL - 4, Math.max(...lines.map(textWidth)) * size + 8);
    const height = lines.length * size * LEADING + 3;
    const corner = inCell(layout, cell, (CELL - width) / 2, CELL - 2 - height);
    const texts = lines.map((line, index) => {
      const at = { x: corner.x + width / 2, y: corner.y + 2 + (index * LEADING + 0.85) * size };
      return element(
        'text',
        { ...at, 'font-size': size, 'text-anchor': 'middle' },
        directed(escapeText(line), words),
      );
    });
    return element(
      'g',
      { 'data-label': cell, fill: INK },
      element('rect', { ...corner, width, height, rx: 6, fill: WHITE, 'fill-opacity': '0.88' }),
      ...texts,
    );
  });
  return drawn.join('');
}

/** The labels that are cut short or tiny on the board, and so are worth listing beside it. */
export function crampedLabels(layout: Layout): Label[] {
  return layout.labels.filter(
    (label) =>
      !isRoomy(layout) || setLabel(layout, { ...label, text: plainText(label.text) }).size < CLEAR_SIZE,
  );
}

/** The labels that end in "…" on the board. */
export function cutLabels(layout: Layout): Label[] {
  return layout.labels.filter((label) => setLabel(layout, { ...label, text: plainText(label.text) }).isCut);
}

export function isLabelled({ labels }: Layout, cell: number): boolean {
  return labels.some((label) => label.cell === cell);
}

/** A line runs the way of its whole label. By itself, "12 - 5" from an Arabic question would be turned round. */
function directed(line: string, label: string): string {
  if (isolated(label) === label) return line;
  const first = /\p{L}/u.exec(label)?.[0] ?? label;
  return `${isolated(first) === first ? '\u2066' : '\u2067'}${line}\u2069`;
}

/** As large as will fit: on one line if it can be, then with no word or sum broken. What the smallest size cannot hold is cut. */
function setLabel(layout: Layout, { cell, text }: Label): Setting {
  const width = textWidth(text);
  const oneLine = SIZES.find((size) => size >= CLEAR_SIZE && width * size <= ROOM.width);
  if (oneLine) return { size: oneLine, lines: [text] };

  // A sum that no line can hold breaks before its "=", and only then anywhere.
  const glued = text.replace(GAPS_IN_SUM, (gaps) => gaps.replaceAll(' ', NO_BREAK));
  const widest = (words: string): number => Math.max(...words.split(BREAKS).map(textWidth));
  const words =
    [glued, glued.replaceAll(`${NO_BREAK}=`, ' =')].find(
      (tried) => widest(tried) * Math.min(...SIZES) <= ROOM.width,
    ) ?? text;

  // A label of several lines would hide a snake's head or a ladder's foot, so there it stays small.
  const largest = layout.jumps.some(({ from }) => from === cell) ? CLEAR_SIZE : Infinity;
  const mayBeTiny = isRoomy(layout) || words !== text;
  const sizes = SIZES.filter((size) => size <= largest && (mayBeTiny || size >= CLEAR_SIZE));
  const widestWord = widest(words);
  const mostLines = (size: number): number => Math.floor(ROOM.height / (size * LEADING));
  const linesAt = (size: number): string[] => wrap(words, ROOM.width / size, textWidth);
  const size =
    sizes.find((tried) => widestWord * tried <= ROOM.width && linesAt(tried).length <= mostLines(tried)) ??
    sizes[sizes.length - 1];

  const [lines, last] = [linesAt(size), mostLines(size) - 1];
  if (lines.length <= last + 1) return { size, lines };
  return {
    size,
    lines: [...lines.slice(0, last), shorten(`${lines[last]}…`, ROOM.width / size)],
    isCut: true,
  };
}
