import { distance, offset, type Point } from './geometry.js';
import { circle, curve, element, filled, pair, polyline, round, stroked } from './markup.js';
import { INK, SHADOW, WHITE, type Skin, type Theme } from './theme.js';

/** The point `along` the body from the head, and `across` it from -1 (one flank) to 1 (the other). */
type Surface = (along: number, across: number) => Point;
/** Path data for one marking, `size` long. */
type Marking = (at: Surface, along: number, size: number) => string;

const band: Marking = (at, along, size) =>
  `${polyline([
    at(along, -0.92),
    at(along + 0.2 * size, 0),
    at(along, 0.92),
    at(along + 0.36 * size, 0.92),
    at(along + 0.56 * size, 0),
    at(along + 0.36 * size, -0.92),
  ])}z`;

const diamond: Marking = (at, along, size) =>
  `${polyline([at(along, 0), at(along + 0.44 * size, 0.66), at(along + 0.88 * size, 0), at(along + 0.44 * size, -0.66)])}z`;

const spots: Marking = (at, along, size) =>
  [0.34, -0.34]
    .map((side, index) => {
      const here = along + (index * size) / 2;
      return circle(at(here, side), distance(at(here, 0), at(here, 0.36)));
    })
    .join('');

const zigzag: Marking = (at, along, size) => {
  const edge = (shift: number): Point[] =>
    [-0.42, 0.42, -0.42].map((side, index) => at(along + (index * size) / 2, side + shift));
  return `${polyline([...edge(0.3), ...edge(-0.3).reverse()])}z`;
};

const MARKINGS = [band, diamond, spots];

/* The head looks along the x axis, and is drawn for a body 12 units from spine to flank. */
const HEAD = 'M-15-9C-10-21 6-19 17-11C26-5 26 5 17 11C6 19-10 21-15 9';
const SLIT_PUPILS = 'M0 9h7M0-9h7';
const TONGUE = 'M22 0h11l7-5m-7 5l7 5';

/** A `breed` picks the colours and markings. `bulk` is 1 on a board with room, and less on a crowded one. */
export function drawSnake(
  points: readonly Point[],
  breed: number | 'poisonous',
  theme: Theme,
  bulk: number,
): string {
  const poisonous = breed === 'poisonous';
  const skin = poisonous ? theme.poison : theme.skins[breed % theme.skins.length];
  const stations = stationsOf(points);
  const length = stations[stations.length - 1];
  const girth = bulk * Math.min(10 + length / 130, 15);
  const at = surface(points, stations, girth);

  const flank = (side: number): Point[] => stations.map((along) => at(along, side));
  const body = `${curve([...flank(1), ...flank(-1).reverse()])}z`;

  const marking = poisonous ? zigzag : MARKINGS[breed % MARKINGS.length];
  const size = Math.max(1.9 * girth, 18);
  let markings = '';
  for (let along = girth; along + size < length - girth; along += size) markings += marking(at, along, size);

  const neck = at(1.3 * girth, 0);
  const angle = (Math.atan2(points[0].y - neck.y, points[0].x - neck.x) * 180) / Math.PI;
  const transform = `translate(${pair(points[0])}) rotate(${round(angle)}) scale(${round(girth / 12, 2)})`;
  const shadow = { 'fill-opacity': SHADOW.opacity, transform: SHADOW.transform };
  return [
    theme.shadows ? filled(body, SHADOW.colour, shadow) : '',
    filled(body, skin.body, { stroke: skin.outline, 'stroke-width': 2.2 * bulk }),
    filled(markings, skin.markings),
    element('g', { transform }, head(skin, poisonous)),
  ].join('');
}

function head(skin: Skin, poisonous: boolean): string {
  const twice = (x: number, y: number, radius: number): string =>
    circle({ x, y }, radius) + circle({ x, y: -y }, radius);
  return [
    stroked(TONGUE, '#d6283b', 2.6),
    filled(HEAD, skin.body, { stroke: skin.outline, 'stroke-width': 2 }),
    filled(twice(3, 9, 6.4), poisonous ? '#ffe14d' : WHITE, { stroke: skin.outline, 'stroke-width': 1.4 }),
    poisonous ? stroked(SLIT_PUPILS, INK, 2.6) : filled(twice(4.6, 8.4, 3.2), INK),
    filled(twice(18, 3.4, 1.2), poisonous ? skin.markings : skin.outline),
  ].join('');
}

/** How far along the spine each of its points lies. */
function stationsOf(points: readonly Point[]): number[] {
  let along = 0;
  return points.map((point, index) => (along += index === 0 ? 0 : distance(points[index - 1], point)));
}

function surface(points: readonly Point[], stations: readonly number[], girth: number): Surface {
  const last = points.length - 1;
  const length = stations[last];
  const taper = Math.min(0.6 * length, 320);
  const flankAt = (index: number): Point => {
    const [before, after] = [points[Math.max(index - 1, 0)], points[Math.min(index + 1, last)]];
    const neck = 0.74 + 0.26 * Math.min(stations[index] / (6 * girth), 1);
    const tail = 1 - 0.94 * (1 - Math.min((length - stations[index]) / taper, 1)) ** 2;
    const side = offset(before, after, 0, girth * neck * tail);
    return { x: side.x - before.x, y: side.y - before.y };
  };
  const flanks = points.map((_, index) => flankAt(index));

  return (along, across) => {
    let index = Math.min(Math.floor((along / length) * last), last - 1);
    while (index > 0 && stations[index] > along) index--;
    while (index < last - 1 && stations[index + 1] < along) index++;
    const share = (along - stations[index]) / (stations[index + 1] - stations[index]);
    const blend = (axis: 'x' | 'y'): number =>
      (1 - share) * (points[index][axis] + across * flanks[index][axis]) +
      share * (points[index + 1][axis] + across * flanks[index + 1][axis]);
    return { x: blend('x'), y: blend('y') };
  };
}
