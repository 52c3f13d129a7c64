import type { Jump, Special } from '../engine/index.js';
import { lettering, letteringWidth } from './lettering.js';
import { circle, element, filled, pair, radial, stroked } from './markup.js';
import { BACKWARD, INK, ONWARD, WHITE } from './theme.js';

/* Each symbol is drawn around (0, 0), about 60 units across, and has a shape of its own. */

const ORIGIN = { x: 0, y: 0 };

function outlined(d: string, fill: string, stroke: string): string {
  return filled(d, fill, { stroke, 'stroke-width': 2.6 });
}

export function goalSymbol(): string {
  return outlined(radial(10, 29, 14), '#fffbe8', '#9a5b00') + filled(radial(10, 16, 7.6), '#f5a800');
}

/** `rightwards` is the way that the cell's row runs: a move's arrow points where the piece will go. */
export function specialSymbol({ move, skipTurns }: Omit<Special, 'cell'>, rightwards: boolean): string {
  if (move !== null) return moveSymbol(move, move > 0 === rightwards ? 1 : -1);
  return skipTurns === null ? cardSymbol() : waitSymbol(skipTurns);
}

function moveSymbol(move: number, way: number): string {
  const [fill, ink] = move > 0 ? ['#e3f6dc', ONWARD] : ['#ffe4df', BACKWARD];
  const label = `${move > 0 ? '+' : ''}${move}`;
  return (
    outlined(`M${-30 * way}-15H${9 * way}v-10L${34 * way} 0L${9 * way} 25v-10H${-30 * way}z`, fill, ink) +
    lettering(label, { x: -3 * way, y: 0 }, Math.min(17, 56 / label.length), ink)
  );
}

function waitSymbol(turns: number): string {
  const ink = '#34478f';
  const glass = 'M-20-13h14c0 9-5 10-5 13s5 4 5 13h-14c0-9 5-10 5-13s-5-4-5-13z';
  return (
    outlined(circle(ORIGIN, 27), '#e8edff', ink) +
    filled(glass, WHITE, { stroke: ink, 'stroke-width': 2 }) +
    filled('M-19 13l6-8l6 8zM-17-7h8l-4 6z', ink) +
    stroked('M-21-13h16M-21 13h16', ink, 3) +
    lettering(String(turns), { x: 10, y: 0 }, turns > 9 ? 15 : 20, ink)
  );
}

function cardSymbol(): string {
  const ink = '#6a35a3';
  const card = { x: -17, y: -23, width: 34, height: 46, rx: 5, stroke: ink, 'stroke-width': 2.6 };
  return (
    element('rect', { ...card, fill: '#e6d6f7', transform: 'translate(-6 0) rotate(-14)' }) +
    element(
      'g',
      { transform: 'translate(4 0) rotate(7)' },
      element('rect', { ...card, fill: WHITE }),
      lettering('?', ORIGIN, 24, ink),
    )
  );
}

/** The cell that a jump leads to. It grows leftwards from (0, 0). */
export function signpostSymbol({ to, kind }: Jump): string {
  const [colour, tip] = kind === 'ladder' ? [ONWARD, -7] : [BACKWARD, 7];
  const digits = letteringWidth(String(to)) / 2;
  const width = digits + 19;
  const post = { x: -width, y: -9, width, height: 18, rx: 9 };
  return (
    element('rect', { ...post, fill: WHITE, stroke: colour, 'stroke-width': 1.2 }) +
    filled(`M${pair({ x: 3.5 - width, y: -tip / 2 })}h8l-4 ${tip}z`, colour) +
    lettering(String(to), { x: -5 - digits / 2, y: 0 }, 10, colour)
  );
}

/** A skull, and the turns that a poisonous snake costs. */
export function poisonSymbol(turns: number): string {
  const eyes = circle({ x: -15.4, y: -1.5 }, 2.5) + circle({ x: -8.6, y: -1.5 }, 2.5);
  return (
    element('rect', {
      x: -26,
      y: -13,
      width: 50,
      height: 26,
      rx: 13,
      fill: INK,
      stroke: WHITE,
      'stroke-width': 2,
    }) +
    filled(`${circle({ x: -12, y: -2 }, 8)}M-16.5 3v6.5h9v-6.5z`, WHITE) +
    filled(eyes, INK) +
    stroked('M-13.5 6.5v3m3-3v3', INK, 1) +
    lettering(String(turns), { x: 9, y: 0 }, turns > 9 ? 12 : 15, WHITE)
  );
}
