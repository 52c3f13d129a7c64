import { pointOfCell, runsRightwards } from '../engine/index.js';
import type { Words } from '../words/index.js';
import { CELL, cellBox, cellCentre, inCell, isRoomy, trimScale, type Box } from './geometry.js';
import { jumpLayer, signLayer } from './jump-layers.js';
import { jumpPaths } from './jump-paths.js';
import { isLabelled, labelLayer } from './labels.js';
import { placeOf, type Layout } from './layout.js';
import { letteringPath, letteringWidth } from './lettering.js';
import { element, escapeWords, filled, placed, stroked } from './markup.js';
import { goalSymbol, specialSymbol } from './symbols.js';
import { INK, ONWARD, type Theme } from './theme.js';

/** What passes under a number shows faintly through its plate, and so still looks unbroken. */
const PLATE_OPACITY = '0.85';

/** The board from the bottom layer up. The numbers come last, so nothing can hide them. */
export function drawLayers(layout: Layout, theme: Theme, words: Words): string {
  const paths = jumpPaths(layout);
  return [
    startStrip(layout, theme, words),
    tiles(layout, theme),
    walls(layout, theme),
    jumpLayer(layout, paths, theme),
    symbolOn(layout, layout.goal, goalSymbol()),
    specials(layout),
    labelLayer(layout),
    signLayer(layout, paths),
    numbers(layout, theme),
  ].join('');
}

/** The patch that a cell's number has to itself. */
export function numberBox(layout: Layout, cell: number): Box {
  const { x, y } = cellBox(layout, cell);
  const scale = numberScale(layout);
  return { x: x + 3, y: y + 3, width: letteringWidth(String(cell)) * scale + 12, height: 20 * scale + 10 };
}

function numberScale(layout: Layout): number {
  return isRoomy(layout) ? 0.92 : 1.1;
}

function cellsOf({ size }: Layout): number[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

function colourOf(layout: Layout, theme: Theme, cell: number): string {
  if (cell >= layout.goal) return cell === layout.goal ? theme.goal : theme.unused;
  const { row, column } = placeOf(layout, cell);
  return theme.cells[(row + column) % theme.cells.length];
}

/** One path for each colour, which is far smaller than an element for each cell. */
function byColour(layout: Layout, theme: Theme, shape: (cell: number) => string): [string, string][] {
  const paths = new Map<string, string>();
  for (const cell of cellsOf(layout)) {
    const colour = colourOf(layout, theme, cell);
    paths.set(colour, (paths.get(colour) ?? '') + shape(cell));
  }
  return [...paths];
}

function tiles(layout: Layout, theme: Theme): string {
  const square = (cell: number): string => {
    const { x, y } = cellBox(layout, cell);
    return `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;
  };
  return byColour(layout, theme, square)
    .map(([colour, d]) => filled(d, colour, { stroke: theme.cellEdge, 'stroke-width': 1.4 }))
    .join('');
}

/** Every side of a cell but those that the way passes through: the winding road, seen at a glance. */
function walls(layout: Layout, theme: Theme): string {
  const sides = cellsOf(layout).map((cell) => {
    const { x, y } = cellBox(layout, cell);
    const ways = [cell - 1, cell + 1]
      .filter((next) => next >= 1 && next <= layout.size)
      .map((next) => cellBox(layout, next));
    const wall = (dx: number, dy: number, d: string): string =>
      ways.some((way) => way.x === x + dx && way.y === y + dy) ? '' : d;
    return (
      wall(0, -CELL, `M${x} ${y}h${CELL}`) +
      wall(-CELL, 0, `M${x} ${y}v${CELL}`) +
      wall(CELL, 0, `M${x + CELL} ${y}v${CELL}`) +
      (cell <= layout.columns ? `M${x} ${y + CELL}h${CELL}` : '')
    );
  });
  return stroked(sides.join(''), theme.wall, 2.6);
}

function startStrip(layout: Layout, theme: Theme, { t }: Words): string {
  const box = cellBox(layout, 0);
  const scale = trimScale(layout);
  const middle = box.y + box.height / 2;
  const label = escapeWords(t(layout.rules.startCell === 1 ? 'picture-start-on-1' : 'picture-start'));
  const inBold = { x: 22, y: 9, 'font-size': 25, fill: INK, stroke: INK, 'stroke-width': 0.8 };
  return (
    element('rect', { ...box, rx: 12 * scale, fill: theme.start, stroke: theme.wall, 'stroke-width': 2.6 }) +
    placed(
      { x: box.x + 26 * scale, y: middle },
      scale,
      stroked('M0 10v-20m-8 8l8-8l8 8', ONWARD, 3.6),
      element('text', inBold, label),
    )
  );
}

function specials(layout: Layout): string {
  const symbols = layout.specials.map((special) => {
    const rightwards = runsRightwards(pointOfCell(special.cell, layout.columns).row);
    return symbolOn(layout, special.cell, specialSymbol(special, rightwards));
  });
  return symbols.join('');
}

/** A symbol makes way for a label by moving up beside the cell's number. */
function symbolOn(layout: Layout, cell: number, symbol: string): string {
  return isLabelled(layout, cell)
    ? placed(inCell(layout, cell, 76, 21), 0.62, symbol)
    : placed(cellCentre(layout, cell), 1, symbol);
}

function numbers(layout: Layout, theme: Theme): string {
  const scale = numberScale(layout);
  const plate = (cell: number): string => {
    const { x, y, width, height } = numberBox(layout, cell);
    const [across, down] = [Math.round(width) - 18, Math.round(height) - 18];
    return `M${x + 9} ${y}h${across}q9 0 9 9v${down}q0 9-9 9h${-across}q-9 0-9-9v${-down}q0-9 9-9z`;
  };
  const digits = cellsOf(layout).map((cell) => {
    const { x, y } = inCell(layout, cell, 9, 8);
    return letteringPath(String(cell), { x: x / scale, y: y / scale });
  });
  const plates = byColour(layout, theme, plate).map(([colour, d]) =>
    filled(d, colour, { 'fill-opacity': PLATE_OPACITY }),
  );
  return plates.join('') + stroked(digits.join(''), INK, 3.2, { transform: `scale(${scale})` });
}
