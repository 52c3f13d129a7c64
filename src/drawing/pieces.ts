import type { Character } from './characters.js';
import { lettering } from './lettering.js';
import { circle, element, filled, radial, stroked } from './markup.js';
import { INK, WHITE } from './theme.js';

/** The radius that a piece is drawn for, around (0, 0). */
export const PIECE_RADIUS = 30;

/** Each character's main colour. They also lend them to each other, since a PNG has few colours to spare. */
export const CHARACTER_COLOURS: Readonly<Record<Character, string>> = {
  fox: '#f5822a',
  frog: '#4cb648',
  panda: INK,
  octopus: '#a566e8',
  chick: '#ffd92e',
  whale: '#3f8fe8',
  pig: '#ffb3cd',
  crab: '#ee4540',
  owl: '#25b5a8',
  rabbit: '#ffffff',
  monkey: '#9c5f34',
  elephant: '#aab4c4',
  alien: '#b5e853',
  unicorn: '#dcc9ff',
  lion: '#ffd9a0',
  penguin: '#33478f',
  cat: '#f56fa8',
  robot: '#8fd6ff',
};
const { fox: ORANGE, chick: YELLOW, pig: PINK, crab: RED, lion: CREAM, robot: SKY } = CHARACTER_COLOURS;

/** Path data, and its fill. A layer is outlined unless it is a `patch`, and one with no fill is a line. */
type Layer = readonly [d: string, fill?: string, kind?: 'patch'];

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0`;
}

function ovals(x: number, y: number, rx: number, ry = rx): string {
  return oval(x, y, rx, ry) + oval(-x, y, rx, ry);
}

/** A path of absolute points, and its mirror image. */
function both(d: string): string {
  return d + d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => `${-Number(x)} ${y}`);
}

function patch(d: string, fill = INK): Layer {
  return [d, fill, 'patch'];
}

function eyes(x: number, y: number, size = 3.5): Layer[] {
  return [patch(ovals(x, y, size)), patch(oval(1 + x, y - 1, 1.2) + oval(1 - x, y - 1, 1.2), WHITE)];
}

function smile(y: number, half = 5): Layer {
  return [`M${-half} ${y}q${half} ${half * 0.9} ${2 * half} 0`];
}

function muzzle(y: number): Layer[] {
  return [patch(`M-4 ${y}q4-2 8 0l-4 5z`), [both(`M0 ${y + 4}Q2 ${y + 10} 6 ${y + 7}`)]];
}

/** Back to front. No two have one outline, so that they are told apart without colour and when small. */
// prettier-ignore
const FIGURES: Readonly<Record<Character, (colour: string) => Layer[]>> = {
  fox: (fur) => [
    [both('M4 -16L23 -28Q27 -14 22 -2z'), fur], patch(both('M13 -15L21 -21L21 -9z')),
    ['M0-18Q22-18 29 7Q14 16 0 27Q-14 16-29 7Q-22-18 0-18', fur],
    [both('M29 7Q8 0 0 27Q16 20 29 7'), WHITE], ...eyes(10, -1), patch(oval(0, 22, 5, 4)),
  ],
  frog: (skin) => [
    [oval(0, 5, 28, 19), skin], [ovals(14, -14, 11), skin], patch(ovals(14, -14, 7), WHITE), ...eyes(13, -14, 4),
    ['M-15 5q15 4 30 0q-3 13-15 13t-15-13', RED], patch(ovals(21, 4, 3), PINK),
  ],
  panda: (black) => [
    [ovals(18, -17, 9), black], [oval(0, 3, 26, 23), WHITE],
    patch(both('M5 -3Q10 -11 17 -3Q22 7 14 9Q4 8 5 -3')), patch(ovals(11, 0, 2.5), WHITE), ...muzzle(10),
  ],
  octopus: (skin) => [
    ['M-19 6C-32-36 32-36 19 6Q22 13 28 10Q31 22 15 17Q20 29 10 27Q4 26 0 18Q-4 26-10 27Q-20 29-15 17Q-31 22-28 10Q-22 13-19 6', skin],
    patch(ovals(8, -6, 6.5), WHITE), ...eyes(7, -5), smile(5),
  ],
  chick: (down) => [
    [both('M7 20L8 28M4 28L13 28')], ['M-4-18q-8-12 2-8q3-7 5 0q10-3 1 8', down],
    [both('M18 -2L29 -3Q29 12 18 14'), down], [oval(0, 2, 22), down],
    ...eyes(9, -3), ['M-6 5l6-4l6 4l-6 7z', ORANGE], patch(ovals(14, 6, 3.5), PINK),
  ],
  whale: (skin) => [
    ['M-8-12q-14-4-11-12q9-2 11 8q2-12 11-10q3 9-11 14', SKY],
    ['M-28 8C-28-16 4-16 12 2Q19 6 19-4Q11-8 13-17Q20-15 22-11Q25-15 30-14Q31-6 26-3C27 32-28 32-28 8', skin],
    ['M-27 13Q-8 19 13 21Q-18 31-27 13', WHITE], patch(oval(-8, 5, 3.5)), patch(oval(-7, 4, 1.2), WHITE), patch(oval(1, 11, 3), PINK),
  ],
  pig: (skin) => [
    [oval(0, 3, 25, 23), skin], [both('M9 -19Q20 -28 28 -19Q28 -10 23 -6z'), CHARACTER_COLOURS.cat],
    ...eyes(11, -3), [oval(0, 10, 12, 8), CHARACTER_COLOURS.cat], patch(ovals(4.5, 10, 2, 3)),
  ],
  crab: (shell) => [
    [both('M18 12L28 16M15 18L24 26M16 4L22 -6M7 0L7 -8')], [both('M19 -27L22 -16L28 -24Q33 -6 22 -6Q9 -10 19 -27'), shell],
    [oval(0, 11, 22, 14), shell], [ovals(7, -6, 6.5), WHITE], ...eyes(6.5, -6, 3), smile(10, 8),
  ],
  owl: (feathers) => [
    ['M-22-27L-9-20Q0-22 9-20L22-27Q32 27 0 27T-22-27', feathers], patch(oval(0, 17, 12, 8), CREAM),
    [ovals(10.5, -5, 10.5), WHITE], ...eyes(10, -5, 5), ['M-4 3h8l-4 9z', YELLOW],
  ],
  rabbit: (fur) => [
    [both('M3 -2Q0 -30 12 -29Q23 -27 14 0'), fur], patch(ovals(10, -16, 2.5, 8), PINK), [oval(0, 11, 21, 17), fur],
    ...eyes(9, 7, 3), patch(ovals(14, 15, 3.5), PINK), ['M-3 19v5h6v-5', WHITE], ...muzzle(11),
  ],
  monkey: (fur) => [
    [ovals(22, 1, 8), CREAM], ['M-5-20l4-8l3 5l5-4v7', fur], [oval(0, 1, 22, 23), fur],
    patch(ovals(7.5, -4, 9) + oval(0, 10, 16, 12), CREAM), ...eyes(7.5, -4), patch(ovals(2, 5, 1.2)), smile(11, 8),
  ],
  elephant: (skin) => [
    [ovals(18, -6, 12, 17), skin], patch(ovals(20, -6, 6, 11), PINK),
    ['M-6 11C-26 4-20-22 0-22S26 4 6 11Q5 22 14 18L17 25Q-7 36-6 11', skin], ...eyes(8, -6, 3), ['M-2 4h4M-2 9h4'],
  ],
  alien: (skin) => [
    [both('M8 -14L16 -24')], [ovals(17, -24, 4), skin], ['M0 28C-34 8-28-18 0-18S34 8 0 28', skin],
    patch(both('M4 6Q4 -7 18 -6Q18 7 4 6')), patch(ovals(12, -2, 2), WHITE), smile(15, 4),
  ],
  unicorn: (coat) => [
    [ovals(16, 3, 8, 17), CHARACTER_COLOURS.cat], [both('M8 -13L21 -23Q23 -11 15 -5'), coat], [oval(0, 4, 17, 20), coat],
    ['M-6-10L0-30L6-10z', YELLOW], [oval(0, 19, 14, 9), WHITE], patch(ovals(5, 18, 1.7)), ...eyes(8, 2, 3),
  ],
  lion: (fur) => [
    [radial(24, 30, 24), ORANGE], [ovals(13, -13, 5), fur], [oval(0, 1, 18), fur], ...eyes(7.5, -3, 3), ...muzzle(4),
  ],
  penguin: (coat) => [
    [ovals(9, 25, 7, 3.5), ORANGE], ['M0-28Q18-28 19-5L28 13L18 11Q16 25 0 25T-18 11L-28 13L-19-5Q-18-28 0-28', coat],
    patch(ovals(6.5, -11, 8) + oval(0, 7, 14, 16), WHITE), ...eyes(6.5, -11, 3), ['M-5-4h10l-5 7z', YELLOW],
  ],
  cat: (fur) => [
    ['M-22-3L-21-26L-8-15Q0-17 8-15L21-26L22-3C32 33-32 33-22-3', fur], patch(both('M12 -13L18 -19L18 -8z'), WHITE),
    patch(oval(0, 13, 10, 8), WHITE), ...eyes(10, 0), ...muzzle(7), [both('M17 8L30 5M17 13L29 16') + 'M0-15v6'],
  ],
  robot: (metal) => [
    ['M0-16v-8'], [oval(0, -25, 4), RED], ['M-28-3h56v14h-56z', YELLOW], ['M-17-16h34q5 0 5 5v31q0 5-5 5h-34q-5 0-5-5v-31q0-5 5-5', metal],
    [ovals(10, -2, 6.5), WHITE], ...eyes(10, -2, 3), ['M-11 11h22v8h-22zM-4 11v8M4 11v8', WHITE],
  ],
};

/** A piece as an SVG group. Its white rim sets it off from any cell, and from a dark page. */
export function drawPiece(character: Character): string {
  const layers = FIGURES[character](CHARACTER_COLOURS[character]);
  return element(
    'g',
    { 'stroke-width': 2, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    stroked(layers.map(([d, , kind]) => (kind ? '' : d)).join(''), WHITE, 6),
    ...layers.map(([d, fill = 'none', kind]) => filled(d, fill, kind ? {} : { stroke: INK })),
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
