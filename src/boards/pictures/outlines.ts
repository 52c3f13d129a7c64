import { EM } from './fonts.js';
import { shapeLine } from './shaping.js';

/** As `drawing` writes it: one line, with its own place, size and anchor, and only numbered entities. */
const TEXT = /<text ([^>]*)>([^<]*)<\/text>/g;
const SHARE_BEFORE_ANCHOR: Readonly<Record<string, number>> = { start: 0, middle: 0.5, end: 1 };

/** Turns each line of text in a drawing into a path. resvg's own text mangles Devanagari. */
export async function withOutlines(svg: string): Promise<string> {
  const paths = await Promise.all([...svg.matchAll(TEXT)].map(([, tag, text]) => outlineOf(tag, text)));
  let next = 0;
  return svg.replace(TEXT, () => paths[next++]);
}

async function outlineOf(attributes: string, escaped: string): Promise<string> {
  const given = (name: string): string | undefined =>
    new RegExp(`(?:^| )${name}="([^"]*)"`).exec(attributes)?.[1];
  const text = escaped.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
  const { glyphs, width } = await shapeLine(text);

  const scale = Number(given('font-size')) / EM;
  const left = Number(given('x') ?? 0) - width * scale * SHARE_BEFORE_ANCHOR[given('text-anchor') ?? 'start'];
  const baseline = Number(given('y') ?? 0);
  const commands = glyphs.flatMap(({ font, id, x, y }) => {
    const place = (value: number, index: number): number =>
      Math.round(100 * (index % 2 ? baseline - (y + value) * scale : left + (x + value) * scale)) / 100;
    return font.glyphToJson(id).map(({ type, values }) => type + values.map(place).join(' '));
  });
  return `<path ${attributes} d="${commands.join('')}"/>`;
}
