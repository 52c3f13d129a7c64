import { distance, offset, type Point } from './geometry.js';
import { polyline, stroked } from './markup.js';
import { SHADOW, type Theme } from './theme.js';

const RUNG_GAP = 27;

/** A ladder narrows towards its top, which shows the way up also when it lies along a row. */
export function drawLadder([foot, top]: readonly Point[], theme: Theme, bulk: number): string {
  const length = distance(foot, top);
  const halfWidth = (along: number): number => bulk * (17 - (4.5 * along) / length);
  const rail = (side: number): string =>
    polyline([-8, length + 8].map((along) => offset(foot, top, along, side * halfWidth(along))));

  const rails = rail(1) + rail(-1);
  const gaps = Math.max(3, Math.round(length / RUNG_GAP));
  const rungs = Array.from({ length: gaps + 1 }, (_, index) => {
    const along = 5 + ((length - 10) * index) / gaps;
    return polyline([1, -1].map((side) => offset(foot, top, along, side * halfWidth(along))));
  }).join('');

  const timber = (d: string, width: number): string =>
    stroked(d, theme.woodEdge, bulk * (width + 3.4)) + stroked(d, theme.wood, bulk * width);
  const shadow = { 'stroke-opacity': SHADOW.opacity, transform: SHADOW.transform };
  const cast = theme.shadows ? stroked(rails + rungs, SHADOW.colour, bulk * 7, shadow) : '';
  return cast + timber(rungs, 3.6) + timber(rails, 5);
}
