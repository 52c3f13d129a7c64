import { cellIn, placeOf, within, type Layout } from './layout.js';

/** The side of a cell in SVG units. The grid's top left corner is (0, 0). */
export const CELL = 100;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where a piece stands, and how large it is there. */
export interface Spot extends Point {
  readonly radius: number;
}

/** The top of every cell belongs to its number: pieces stand below. */
const NUMBER_BAND = 36;
const START_HEIGHT = 62;
const START_LABEL_WIDTH = 150;
const NARROWEST = 4 * CELL;
const LARGEST_PIECE = 29;
const MOST_ABREAST = 5;

/** On a larger board cells are shown small, so what is in them is drawn bolder. */
export function isRoomy({ size }: Layout): boolean {
  return size <= 200;
}

/** How much the frame and its lettering grow, so that they look alike on small and large boards. */
export function trimScale({ size, columns }: Layout): number {
  return Math.max(0.7, Math.min(columns, Math.sqrt(size)) / 10);
}

/** The grid and the start strip in their frame: the whole drawing, when it has no title or names. */
export function viewBox(layout: Layout): Box {
  const start = cellBox(layout, 0);
  const frame = 20 * trimScale(layout);
  return {
    x: start.x - frame,
    y: -frame,
    width: start.width + 2 * frame,
    height: start.y + start.height + 2 * frame,
  };
}

/** Cell 0, and any other that is not on the board, is the start strip under the grid. */
export function cellBox(layout: Layout, cell: number): Box {
  if (within(cell, 1, layout.size)) {
    const { row, column } = placeOf(layout, cell);
    return { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
  }
  const scale = trimScale(layout);
  const width = Math.max(layout.columns * CELL, NARROWEST);
  return {
    x: (layout.columns * CELL - width) / 2,
    y: layout.rows * CELL + 12 * scale,
    width,
    height: START_HEIGHT * scale,
  };
}

/** Where a lone piece stands and where jumps end: a little below the middle, clear of the number. */
export function cellCentre(layout: Layout, cell: number): Point {
  const [{ x, y }] = pieceSpots(layout, cell, 1);
  return { x, y };
}

/** A point that is measured from a cell's top left corner. */
export function inCell(layout: Layout, cell: number, x: number, y: number): Point {
  const box = cellBox(layout, cell);
  return { x: box.x + x, y: box.y + y };
}

/** The cell under a point: 0 on the start strip, null on the frame. */
export function cellAt(layout: Layout, { x, y }: Point): number | null {
  const start = cellBox(layout, 0);
  if (x >= start.x && x < start.x + start.width && y >= start.y && y < start.y + start.height) return 0;
  return cellIn(layout, Math.floor(y / CELL), Math.floor(x / CELL));
}

/** A spot for each piece, given the cell of each. No piece covers another, or a number. */
export function placePieces(layout: Layout, cells: readonly number[]): Spot[] {
  const drawn = cells.map((cell) => (within(cell, 1, layout.size) ? cell : 0));
  return drawn.map((cell, seat) => {
    const sharing = drawn.flatMap((other, index) => (other === cell ? [index] : []));
    return pieceSpots(layout, cell, sharing.length)[sharing.indexOf(seat)];
  });
}

/** The part of a cell that its pieces share. */
export function standingRoom(layout: Layout, cell: number): Box {
  return { ...inCell(layout, cell, 2, NUMBER_BAND), width: CELL - 4, height: CELL - NUMBER_BAND - 2 };
}

/** How up to 16 pieces share one cell, in reading order. */
export function pieceSpots(layout: Layout, cell: number, count: number): Spot[] {
  if (!within(cell, 1, layout.size)) {
    const { x, y, width, height } = cellBox(layout, 0);
    const label = START_LABEL_WIDTH * trimScale(layout);
    const room = Math.min(width - label - 4, count * height);
    return pack({ x: x + label, y: y + 3, width: room, height: height - 6 }, count, height);
  }

  const room = standingRoom(layout, cell);
  if (count !== 3 * MOST_ABREAST + 1) return pack(room, count, LARGEST_PIECE);
  // A full table: one piece beside the number lets all sixteen be a fifth larger.
  const rest = pack(room, count - 1, LARGEST_PIECE);
  const corner = rest[MOST_ABREAST - 1];
  return [{ ...corner, y: corner.y - 2 * corner.radius }, ...rest];
}

/** Equal circles in centred rows, as large as the room allows. */
function pack(room: Box, count: number, largest: number): Spot[] {
  let abreast = 1;
  let pitch = 0;
  for (let tried = count; tried >= 1; tried--) {
    const fits = Math.min(room.width / tried, room.height / Math.ceil(count / tried), 2 * largest);
    if (fits >= pitch) [abreast, pitch] = [tried, fits];
  }
  const rows = Math.ceil(count / abreast);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / abreast);
    const inRow = Math.min(abreast, count - row * abreast);
    return {
      x: room.x + room.width / 2 + ((index % abreast) - (inRow - 1) / 2) * pitch,
      y: room.y + room.height / 2 + (row - (rows - 1) / 2) * pitch,
      radius: pitch / 2,
    };
  });
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point `along` units from `from` towards `to`, and `across` units to the side. */
export function offset(from: Point, to: Point, along: number, across: number): Point {
  const length = distance(from, to) || 1;
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + dx * along - dy * across, y: from.y + dy * along + dx * across };
}
