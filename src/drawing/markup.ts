import { isolated } from '../words/index.js';
import type { Point } from './geometry.js';
import { plainText } from './words.js';

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** One SVG element. `children` are markup: anyone's words go through `escapeText` first. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${key}="${typeof value === 'number' ? round(value) : value}"`;
  }
  return children.length > 0 ? `<${tag}>${children.join('')}</${name}>` : `<${tag}/>`;
}

export function escapeText(text: string): string {
  return plainText(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Someone's words, which keep their own direction whatever stands beside them. */
export function escapeWords(text: string): string {
  return isolated(escapeText(text));
}

export function filled(d: string, fill: string, more: Attributes = {}): string {
  return d === '' ? '' : element('path', { d, fill, ...more });
}

export function stroked(d: string, stroke: string, width: number, more: Attributes = {}): string {
  return filled(d, 'none', { stroke, 'stroke-width': width, ...more });
}

/** Children that were drawn around (0, 0), put in their place. */
export function placed(at: Point, scale: number, ...children: string[]): string {
  return element('g', { transform: `translate(${pair(at)}) scale(${round(scale, 4)})` }, ...children);
}

export function round(value: number, decimals = 1): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

export function pair({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

/** Path data for straight lines through the points. */
export function polyline(points: readonly Point[]): string {
  return `M${points.map(pair).join(' ')}`;
}

/** Path data for a curve from the first point to the last, which rounds off those between. */
export function curve(points: readonly Point[]): string {
  if (points.length < 3) return polyline(points);
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    const end = index + 3 === points.length ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `${pair(point)} ${pair(end)}`;
  });
  return `M${pair(points[0])}Q${bends.join(' ')}`;
}

export function circle({ x, y }: Point, radius: number): string {
  const r = round(radius);
  return `M${pair({ x: x - r, y })}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** Path data for a shape around (0, 0) with a corner at the top. Its corners take `radii` in turn. */
export function radial(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / corners, radii[index % radii.length]];
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
  return `${polyline(points)}z`;
}
