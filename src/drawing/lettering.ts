import type { Point } from './geometry.js';
import { placed, stroked } from './markup.js';

/*
 * Numbers are pen strokes, not text, so they need no font and are the same
 * size everywhere. Each glyph starts at the top left of a box 20 high and 12 wide, in relative moves.
 */
const GLYPHS: Readonly<Record<string, string>> = {
  0: 'm6 0c-8 0-8 20 0 20s8-20 0-20',
  1: 'm0 4l5.5-4v20',
  2: 'm.5 3.5c2.5-6 12.5-4 10.5 3.5c-1 4-6 8-10.5 13h11.5',
  3: 'm1 2c10-6 15 7 4 7.5c12 0 7 15.5-4.5 8.5',
  4: 'm9.5 20v-20l-9.5 14.5h12.5',
  5: 'm11 0h-9l-1 9c14-5 15 16.5-.5 9.5',
  6: 'm10.5 1c-7-3.5-10.5 3-10.2 11c0 11 11.7 10 11.7 2s-10-8.5-11.7-1.5',
  7: 'm0 0h12l-8 20',
  8: 'm6 9.3c-7 0-7-9.3 0-9.3s7 9.3 0 9.3c-8 0-8 10.7 0 10.7s8-10.7 0-10.7',
  9: 'm1.5 19c7 3.5 10.5-3 10.2-11c0-11-11.7-10-11.7-2s10 8.5 11.7 1.5',
  '+': 'm1 10h10m-5-5v10',
  '-': 'm2 10h8',
  '?': 'm1 3c3-6 13-3 10 3c-1.5 3-5 3-5 7.5m0 6.3v.2',
};

const HEIGHT = 20;
const GAP = 4.6;

function advance(character: string): number {
  return (character === '1' ? 7 : 12) + GAP;
}

/** The width of a line of glyphs that are 20 high. */
export function letteringWidth(text: string): number {
  return [...text].reduce((sum, character) => sum + advance(character), -GAP);
}

/** Path data for a line of glyphs, 20 high, from its top left corner. */
export function letteringPath(text: string, corner: Point): string {
  let x = corner.x;
  let d = '';
  for (const character of text) {
    if (character in GLYPHS) d += `M${x.toFixed(1)} ${corner.y.toFixed(1)}${GLYPHS[character]}`;
    x += advance(character);
  }
  return d;
}

/** A line of glyphs around its centre. */
export function lettering(text: string, centre: Point, height: number, colour: string, pen = 3.6): string {
  const corner = { x: text.length === 1 && text !== '1' ? -6 : -letteringWidth(text) / 2, y: -HEIGHT / 2 };
  const ends = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return placed(centre, height / HEIGHT, stroked(letteringPath(text, corner), colour, pen, ends));
}
