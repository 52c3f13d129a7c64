import { defaultColumns, type BoardInput } from '../engine/index.js';
import { drawLayers } from './board-layers.js';
import { CELL, placePieces, standingRoom, trimScale, viewBox, type Box } from './geometry.js';
import { layOut, refold, within, type Layout } from './layout.js';
import { keyBlock, notesBlock, playersBlock, titleBlock, type Block, type Sheet } from './legend.js';
import { element, escapeText, escapeWords, placed, round } from './markup.js';
import { drawParts, symbolPart, type Part } from './parts.js';
import { drawCount, drawPiece, PIECE_RADIUS } from './pieces.js';
import { characterOf, isOnBoard, wordsOf, type Scene } from './scene.js';
import { THEMES, WHITE, type Theme } from './theme.js';

export interface SvgOptions extends Scene {
  /** For paper: turns the sheet on its side. */
  readonly landscape?: boolean;
  /** For paper: the cards are printed on sheets of their own, so none is listed under the board. */
  readonly cardsApart?: boolean;
}

export interface Drawing {
  /** Has no style, script, id or link, so it can stand in any page under any content security policy. */
  readonly svg: string;
  /** The pixels at which every number can be read. */
  readonly width: number;
  readonly height: number;
}

/** A picture for the screen, less the board itself. */
export interface Arrangement extends Omit<Drawing, 'svg'> {
  readonly box: Box;
  /** The pieces, the title and the list of players. */
  readonly parts: readonly Part[];
}

const FONT_FAMILY = 'DejaVu Sans, Verdana, sans-serif';
/** 184 × 250 mm: inside both A4 and Letter, with margins of half an inch. */
const PORTRAIT = { x: 0, y: 0, width: 920, height: 1250 };
const LANDSCAPE = { ...PORTRAIT, width: PORTRAIT.height, height: PORTRAIT.width };
const PAGE_INSET = 16;
const UNITS_PER_MM = 5;
const SMALLEST_PRINTED_CELL = 5 * UNITS_PER_MM;
export const PRINT_DPI = 200;
/** So many pieces on one cell are small, and get a mat to hide what lies under them. */
const CROWD = 5;

/** With no title, pieces or style, the drawing's view box is `viewBox(layOut(board))`. */
export function drawSvg(board: BoardInput, options: SvgOptions = {}): Drawing {
  const layout = layOut(board);
  return options.style === 'print' ? forPaper(layout, options) : forScreen(layout, options);
}

function forScreen(layout: Layout, options: SvgOptions): Drawing {
  const { box, width, height, parts } = arrange(layout, options);
  const svg = document(layout, options, box, { width, height }, [
    element('rect', { ...box, rx: -viewBox(layout).y, fill: THEMES.screen.frame }),
    drawLayers(layout, THEMES.screen, wordsOf(options)),
    drawParts(parts),
  ]);
  return { svg, width, height };
}

/** Places all that differs from one game or turn to the next. */
export function arrange(layout: Layout, options: SvgOptions): Arrangement {
  const scale = trimScale(layout);
  const inner = viewBox(layout);
  const margin = -inner.y;
  const sheet = sheetOf((inner.width - 2 * margin) / scale, THEMES.screen, options);
  const title = titleBlock(options.title ?? '', sheet);
  const players = playersBlock(options.unlisted ? {} : options, sheet);
  const box = {
    ...inner,
    y: inner.y - title.height * scale,
    height: inner.height + (title.height + players.height) * scale,
  };

  const pixelsPerCell = Math.min(Math.max(900 / Math.sqrt(layout.size), 48), 130);
  const [width, height] = [box.width, box.height].map((side) => Math.round((side * pixelsPerCell) / CELL));
  const parts = [
    ...pieceParts(layout, options),
    ...stack([title], inner.x + margin, box.y + 0.7 * margin, scale),
    ...stack([players], inner.x + margin, inner.y + inner.height - 0.5 * margin, scale),
  ];
  return { box, width, height, parts };
}

function forPaper(given: Layout, options: SvgOptions): Drawing {
  const theme = THEMES.print;
  const page = options.landscape ? LANDSCAPE : PORTRAIT;
  const sheet = sheetOf(page.width - 2 * PAGE_INSET, theme, options);
  const title = titleBlock(options.title ?? '', sheet);
  const notes = notesBlock(options.cardsApart ? { ...given, deck: [] } : given, sheet);
  const legend = [playersBlock(options, sheet), keyBlock(given, sheet), notes];
  const room = legend.reduce((left, { height }) => left - height, page.height - title.height);

  const fit = (layout: Layout): number => {
    const { width, height } = viewBox(layout);
    return Math.min(page.width / width, room / height);
  };
  const layout =
    fit(given) * CELL < SMALLEST_PRINTED_CELL ? refold(given, defaultColumns(given.size)) : given;
  const scale = fit(layout);
  const inner = viewBox(layout);
  const top = (room - inner.height * scale) / 2;
  const corner = {
    x: (page.width - inner.width * scale) / 2 - inner.x * scale,
    y: top + title.height - inner.y * scale,
  };

  const [width, height] = [page.width / UNITS_PER_MM, page.height / UNITS_PER_MM];
  const svg = document(layout, options, page, { width: `${width}mm`, height: `${height}mm` }, [
    element('rect', { ...page, fill: theme.frame }),
    drawParts(stack([title], PAGE_INSET, top, 1)),
    placed(
      corner,
      scale,
      drawLayers(layout, theme, wordsOf(options)),
      drawParts(pieceParts(layout, options)),
    ),
    drawParts(stack(legend, PAGE_INSET, top + title.height + inner.height * scale, 1)),
  ]);
  const pixels = (mm: number): number => Math.round((mm / 25.4) * PRINT_DPI);
  return { svg, width: pixels(width), height: pixels(height) };
}

function sheetOf(width: number, theme: Theme, options: SvgOptions): Sheet {
  return { width, theme, words: wordsOf(options) };
}

function pieceParts(layout: Layout, { pieces = [], others = [] }: Scene): Part[] {
  const shown = pieces.flatMap((piece, seat) => (isOnBoard(piece) ? [{ seat, cell: piece.cell }] : []));
  const counted = [...new Set(others)];
  const cells = [...shown.map(({ cell }) => cell), ...counted];
  const spots = placePieces(layout, cells);
  const drawn = [
    ...shown.map(({ seat }) =>
      element('g', { 'data-seat': seat }, drawPiece(characterOf(pieces[seat], seat))),
    ),
    ...counted.map((cell) => drawCount(others.filter((other) => other === cell).length)),
  ].map((markup, index) => symbolPart(markup, spots[index], spots[index].radius / PIECE_RADIUS));
  const crowded = [...new Set(cells)].filter(
    (cell) => within(cell, 1, layout.size) && cells.filter((other) => other === cell).length >= CROWD,
  );
  const mats = crowded.map((cell) => {
    const room = standingRoom(layout, cell);
    const reach = { ...room, x: 0, y: 0 };
    return {
      markup: element('rect', { ...reach, rx: 8, fill: WHITE, 'fill-opacity': '0.85' }),
      reach,
      at: room,
      scale: 1,
    };
  });
  return [...mats, ...drawn];
}

function stack(blocks: readonly Block[], left: number, top: number, scale: number): Part[] {
  return blocks.flatMap(({ parts }, index) => {
    const above = blocks.slice(0, index).reduce((sum, { height }) => sum + height, 0);
    return parts.map((part) => ({
      ...part,
      at: { x: left + part.at.x * scale, y: top + (above + part.at.y) * scale },
      scale: part.scale * scale,
    }));
  });
}

function document(
  layout: Layout,
  scene: Scene,
  box: Box,
  size: { width: number | string; height: number | string },
  content: readonly string[],
): string {
  const [{ title }, { t, locale }] = [scene, wordsOf(scene)];
  const count = (kind: string): number => layout.jumps.filter((jump) => jump.kind === kind).length;
  const summary = escapeText(
    t('picture-summary', { size: layout.size, snakes: count('snake'), ladders: count('ladder') }),
  );
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: [box.x, box.y, box.width, box.height].map((value) => round(value)).join(' '),
      ...size,
      role: 'img',
      lang: locale,
      // Or a page that runs from right to left would swap the ends of each line.
      direction: 'ltr',
      'aria-label': title ? t('picture-titled', { title: escapeWords(title), summary }) : summary,
      'font-family': FONT_FAMILY,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    ...content,
  );
}
