import type { BoardInput, Jump, Special } from '../engine/index.js';
import { plainWordsIn, type Words } from '../words/index.js';
import { cellIn, layOut, refold, type Layout } from './layout.js';
import { rulesText } from './rules-text.js';
import { isOnBoard, nameOf, standingOf, type Scene } from './scene.js';
import { characters, plainText, pushText, wrap } from './words.js';

const LINE = 80;
const WIDEST_CELL = 6;
const WIDE =
  /^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/u;

/** The board for a terminal: 80 columns at most, and ASCII but for names, cards and labels. */
export function drawText(board: BoardInput, scene: Scene = {}): string {
  const layout = layOut(board);
  const words = plainWordsIn(scene.language);
  const { t } = words;
  const jumps = (kind: Jump['kind']): string[] =>
    layout.jumps.filter((jump) => jump.kind === kind).map((jump) => jumpText(jump, words));
  const specials = layout.specials.map(
    (special) =>
      `${special.cell} [${specialSign(special)}] ${special.card ? t('push-card') : pushText(special, words)}`,
  );
  const cards = layout.deck.flatMap((card, index) =>
    hanging(`${index + 1}. `, `(${pushText(card, words)}) ${plainText(card.text)}`),
  );
  const labels = layout.labels.flatMap(({ cell, text }) => hanging(`${cell}: `, plainText(text)));

  const paragraphs = [
    wrap(plainText(scene.title ?? ''), LINE, terminalWidth),
    grid(layout, scene, words),
    section(t('terminal-players'), players(scene, words)),
    section(t('terminal-ladders'), inColumns(jumps('ladder'))),
    section(t('terminal-snakes'), inColumns(jumps('snake'))),
    section(t('terminal-specials'), inColumns(specials)),
    section(t('terminal-cards'), cards),
    section(t('terminal-labels'), labels),
    section(
      t('terminal-rules'),
      scene.style === 'print' ? wrap(rulesText(layout, words), LINE - 2, terminalWidth) : [],
    ),
  ];
  return `${paragraphs
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

function grid(given: Layout, { pieces = [] }: Scene, { t }: Words): string[] {
  const signs = new Map<number, string>([[given.goal, t('terminal-goal')]]);
  for (const special of given.specials) signs.set(special.cell, specialSign(special));
  for (const { from, to, kind, skipTurns } of given.jumps)
    signs.set(from, `${kind === 'ladder' ? '^' : 'v'}${to}${skipTurns === null ? '' : '!'}`);

  const narrowest = Math.max(...[...signs.values()].map((sign) => sign.length));
  const mostColumns = Math.floor((LINE - 1) / (narrowest + 1));
  const layout = given.columns > mostColumns ? refold(given, mostColumns - (mostColumns % 5)) : given;
  const width = Math.max(narrowest, Math.min(WIDEST_CELL, Math.floor((LINE - 1) / layout.columns) - 1));

  const lettersOn = (cell: number): string =>
    pieces.map((piece, seat) => (isOnBoard(piece) && piece.cell === cell ? letterOf(seat) : '')).join('');
  const linesOf = (cell: number | null): string[] => {
    if (cell === null) return [];
    const letters = lettersOn(cell).match(new RegExp(`.{1,${width - 2}}`, 'g')) ?? [];
    const marks = [signs.get(cell), ...letters.map((group) => `[${group}]`)].filter(
      (mark) => mark !== undefined,
    );
    return [String(cell).padEnd(width), ...marks.map((mark) => mark.padStart(width))];
  };

  const rule = `+${`${'-'.repeat(width)}+`.repeat(layout.columns)}`;
  const lines = [rule];
  for (let row = 0; row < layout.rows; row++) {
    const cells = Array.from({ length: layout.columns }, (_, column) => linesOf(cellIn(layout, row, column)));
    const height = Math.max(2, ...cells.map((cell) => cell.length));
    for (let line = 0; line < height; line++)
      lines.push(`|${cells.map((cell) => cell[line] ?? ' '.repeat(width)).join('|')}|`);
    lines.push(rule);
  }
  if (lettersOn(0) !== '') lines.push(t('terminal-start', { pieces: lettersOn(0) }));
  if (layout !== given) lines.push(t('terminal-refolded', { shown: layout.columns, columns: given.columns }));
  return lines;
}

/** A cell has no room for a character's name, and a letter cannot be mistaken for a cell's number. */
function letterOf(seat: number): string {
  return String.fromCharCode(65 + (seat % 26));
}

function specialSign({ move, skipTurns }: Special): string {
  if (move !== null) return `${move > 0 ? '+' : ''}${move}`;
  return skipTurns === null ? '?' : `z${skipTurns}`;
}

function jumpText({ from, to, skipTurns: turns }: Jump, { t }: Words): string {
  return turns === null
    ? `${from} -> ${to}`
    : t('terminal-poison', { from, to, wait: t('push-wait', { turns }) });
}

/** The name comes last, where neither its width nor its direction can disturb the columns. */
function players({ pieces = [], currentSeat }: Scene, words: Words): string[] {
  const standings = pieces.map((piece, seat) => standingOf(piece, seat === currentSeat, words));
  const width = Math.max(0, ...standings.map(({ length }) => length));
  return pieces.flatMap(({ name }, seat) => {
    const label = letterOf(seat);
    return hanging(`[${label}] ${standings[seat].padEnd(width)}  `, nameOf(name, label, words));
  });
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => `  ${line}`)];
}

function inColumns(items: readonly string[]): string[] {
  const width = Math.max(0, ...items.map(({ length }) => length)) + 4;
  const abreast = Math.max(1, Math.floor((LINE + 2) / width));
  return Array.from({ length: Math.ceil(items.length / abreast) }, (_, row) =>
    items
      .slice(row * abreast, (row + 1) * abreast)
      .map((item) => item.padEnd(width))
      .join('')
      .trimEnd(),
  );
}

function hanging(lead: string, text: string): string[] {
  return wrap(text.trimEnd(), LINE - 2 - lead.length, terminalWidth).map(
    (line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + line,
  );
}

function terminalWidth(text: string): number {
  return characters(text).reduce((sum, character) => sum + (WIDE.test(character) ? 2 : 1), 0);
}
