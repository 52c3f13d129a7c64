import { CELL, cellBox, cellCentre, trimScale, type Box, type Point } from './geometry.js';
import { detailStep, jumpPaths, totalJumpLength } from './jump-paths.js';
import { drawLadder } from './ladder.js';
import { placeOf, type Layout } from './layout.js';
import { lettering, letteringPath, letteringWidth } from './lettering.js';
import { element, filled, placed, stroked } from './markup.js';
import { drawSnake } from './snake.js';
import { goalSymbol, poisonSymbol, specialSymbol } from './symbols.js';
import { INK, WHITE, type Theme } from './theme.js';

/** Past this size cells are shown small: their numbers grow, and take the room of the signposts. */
const ROOMY = 200;

/** The board from the bottom layer up. The numbers come last, so nothing can hide them. */
export function drawLayers(layout: Layout, theme: Theme): string {
  return [
    startStrip(layout, theme),
    tiles(layout, theme),
    walls(layout, theme),
    placed(cellCentre(layout, layout.goal), 1, goalSymbol()),
    jumps(layout, theme),
    symbols(layout),
    layout.size <= ROOMY ? signposts(layout) : '',
    numbers(layout, theme),
  ].join('');
}

/** The patch that a cell's number has to itself. */
export function numberBox(layout: Layout, cell: number): Box {
  const { x, y } = cellBox(layout, cell);
  const scale = numberScale(layout);
  return { x: x + 3, y: y + 3, width: letteringWidth(String(cell)) * scale + 12, height: 20 * scale + 10 };
}

function numberScale({ size }: Layout): number {
  return size <= ROOMY ? 0.92 : 1.1;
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

function startStrip(layout: Layout, theme: Theme): string {
  const box = cellBox(layout, 0);
  const scale = trimScale(layout);
  const onBoard = layout.rules.startCell === 1;
  const middle = box.y + box.height / 2;
  const label = onBoard ? 'START ON 1' : 'START';
  const centre = { x: box.x + scale * (48 + letteringWidth(label) / 2), y: middle };
  return (
    element('rect', { ...box, rx: 12 * scale, fill: theme.start, stroke: theme.wall, 'stroke-width': 2.6 }) +
    placed({ x: box.x + 26 * scale, y: middle }, scale, stroked('M0 10v-20m-8 8l8-8l8 8', '#1c6b34', 3.6)) +
    lettering(label, centre, 20 * scale, INK)
  );
}

function jumps(layout: Layout, theme: Theme): string {
  const paths = jumpPaths(layout);
  const step = detailStep(layout);
  const lengthPerCell = totalJumpLength(layout) / layout.size;
  const bulk = Math.min(Math.max(Math.sqrt(90 / lengthPerCell), 0.5), layout.size <= ROOMY ? 1 : 1.2);
  const ladders = paths.filter(({ kind }) => kind === 'ladder');
  const snakes = paths.filter(({ kind }) => kind === 'snake');
  // A body trails down from its head, so going from the top down leaves the heads in view.
  return (
    ladders.map((path) => drawLadder(path, theme, bulk, step)).join('') +
    snakes
      .reverse()
      .map((path, index) => drawSnake(path, index, theme, bulk, step))
      .join('')
  );
}

function symbols(layout: Layout): string {
  const specials = layout.specials.map((special) => {
    const rightwards = Math.floor((special.cell - 1) / layout.columns) % 2 === 0;
    return placed(cellCentre(layout, special.cell), 1, specialSymbol(special, rightwards));
  });
  const poisons = layout.jumps.map(({ from, skipTurns }) =>
    skipTurns === null ? '' : placed(inCell(layout, from, 76, 88), 0.85, poisonSymbol(skipTurns)),
  );
  return [...specials, ...poisons].join('');
}

/** Where each jump leads, in the corner of the cell that it starts on. */
function signposts(layout: Layout): string {
  return layout.jumps
    .map(({ from, to, kind }) => {
      const [colour, arrow] =
        kind === 'ladder' ? ['#1c6b34', 'M0 3.5h8l-4-7z'] : ['#a8281a', 'M0-3.5h8l-4 7z'];
      const digits = 0.5 * letteringWidth(String(to));
      const width = digits + 19;
      const post = { x: -width, y: -9, width, height: 18, rx: 9 };
      return placed(
        inCell(layout, from, 97, 14),
        1,
        element('rect', { ...post, fill: WHITE, stroke: colour, 'stroke-width': 1.2 }),
        filled(arrow, colour, { transform: `translate(${(3.5 - width).toFixed(1)})` }),
        lettering(String(to), { x: -5 - digits / 2, y: 0 }, 10, colour),
      );
    })
    .join('');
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
  const plates = byColour(layout, theme, plate).map(([colour, d]) => filled(d, colour));
  return plates.join('') + stroked(digits.join(''), INK, 3.2, { transform: `scale(${scale})` });
}

function inCell(layout: Layout, cell: number, x: number, y: number): Point {
  const box = cellBox(layout, cell);
  return { x: box.x + x, y: box.y + y };
}
