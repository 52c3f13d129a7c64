import type { Box, Point } from './geometry.js';
import { placed } from './markup.js';

/** Something that stands on or beside a board. Its markup is the same wherever it stands, so a painter can reuse it. */
export interface Part {
  /** Drawn around (0, 0). */
  readonly markup: string;
  /** Holds all of the markup. */
  readonly reach: Box;
  readonly at: Point;
  readonly scale: number;
}

export function drawParts(parts: readonly Part[]): string {
  return parts.map(({ at, scale, markup }) => placed(at, scale, markup)).join('');
}

/** A piece or a symbol, which fits in a cell. */
export function symbolPart(markup: string, at: Point, scale: number): Part {
  return { markup, reach: { x: -40, y: -40, width: 80, height: 80 }, at, scale };
}
