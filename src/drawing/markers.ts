import type { Spot } from './geometry.js';
import { lettering } from './lettering.js';
import { circle, element, filled, placed, radial } from './markup.js';
import { INK, WHITE } from './theme.js';

/** The radius that a marker's path is drawn for. */
export const MARKER_RADIUS = 30;

export interface Marker {
  /** A to P. A letter cannot be mistaken for a cell's number. */
  readonly label: string;
  readonly shape: string;
  /** Path data for the shape around (0, 0), within `MARKER_RADIUS`. */
  readonly path: string;
  readonly colour: string;
  /** Stands out on `colour`. */
  readonly labelColour: string;
}

const SHAPES = [
  ['circle', circle({ x: 0, y: 0 }, 25)],
  ['square', 'M-16-22h32q6 0 6 6v32q0 6-6 6h-32q-6 0-6-6v-32q0-6 6-6z'],
  ['diamond', 'M0-28L28 0L0 28L-28 0z'],
  ['hexagon', radial(6, 27)],
  ['shield', 'M-22-23h44v21q0 20-22 29q-22-9-22-29z'],
  ['star', radial(16, 28, 20)],
  ['house', 'M0-28L25-7v30h-50v-30z'],
  ['cross', 'M-14-25h28v11h11v28h-11v11h-28v-11h-11v-28h11z'],
] as const;

/** Seats eight apart share a shape: one is dark with a white letter, the other pale with a dark one. */
const COLOURS = [
  '#cf2233', // red
  '#1b5fd0', // blue
  '#137a3a', // green
  '#7a35b8', // purple
  '#c24e00', // orange
  '#00747f', // teal
  '#b81c7d', // magenta
  '#33333d', // black
  '#ffd92e', // yellow
  '#ffb3cd', // pink
  '#8fd6ff', // sky blue
  '#b5e853', // lime
  '#ffffff', // white
  '#ffbd85', // peach
  '#93edcf', // mint
  '#d3bcff', // lilac
] as const;

export function seatMarker(seat: number): Marker {
  const index = seat % COLOURS.length;
  const [shape, path] = SHAPES[index % SHAPES.length];
  const colour = COLOURS[index];
  const labelColour = index < SHAPES.length ? WHITE : INK;
  return { label: String.fromCharCode(65 + index), shape, path, colour, labelColour };
}

/** A seat's piece as an SVG group. With no spot it lies around (0, 0), ready to be moved. */
export function drawPiece(seat: number, spot: Spot = { x: 0, y: 0, radius: MARKER_RADIUS }): string {
  const { path, colour, label, labelColour } = seatMarker(seat);
  const rim = (stroke: string, width: number): string =>
    filled(path, colour, { stroke, 'stroke-width': width, 'stroke-linejoin': 'round' });
  return placed(
    spot,
    spot.radius / MARKER_RADIUS,
    rim(WHITE, 8),
    rim(INK, 2.6),
    lettering(label, { x: 0, y: 0 }, 23, labelColour, 4.4),
  );
}

/** Stands for so many pieces, around (0, 0). */
export function drawCount(count: number): string {
  const [centre, text] = [{ x: 0, y: 0 }, `${count}`];
  const disc = filled(circle(centre, 27), INK, { stroke: WHITE, 'stroke-width': 4 });
  return element(
    'g',
    { 'data-count': count },
    disc,
    lettering(text, centre, 34 - 5.5 * text.length, WHITE, 4),
  );
}
