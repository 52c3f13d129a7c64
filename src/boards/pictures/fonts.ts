import { Blob, Face, Font, Variation } from 'harfbuzzjs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** Sizes and places in a font are in these units. */
export const EM = 1000;

/** A font's file, which is opened the first time that a picture needs one of its characters. */
interface FontFile {
  /** Matches text that the file may have all of. */
  readonly range: RegExp;
  readonly open: () => Promise<Font>;
}

type Family = () => Promise<readonly FontFile[]>;

const packages = createRequire(import.meta.url);
const read = (path: string): Promise<Buffer> => readFile(packages.resolve(path));

const dejaVu = once(async () => fontOf(await read('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')));
const DEJAVU: Family = () => Promise.resolve([{ range: /^/, open: dejaVu }]);
const ARABIC = noto('noto-sans-arabic');
const DEVANAGARI = noto('noto-sans-devanagari');
const CHINESE = noto('noto-sans-sc');
const JAPANESE = noto('noto-sans-jp');
const EMOJI = noto('noto-emoji');
const FAMILIES = [DEJAVU, CHINESE, JAPANESE, DEVANAGARI, ARABIC, EMOJI];

/** DejaVu has some Arabic and some emoji, which would not join or match the rest. */
const FIRST_CHOICES: readonly (readonly [RegExp, Family])[] = [
  [/^[\u0600-\u06ff\p{Script=Arabic}]/u, ARABIC],
  [/^[\u0900-\u097f]/, DEVANAGARI],
  [/\p{Emoji_Presentation}|\ufe0f/u, EMOJI],
];

/** Characters that steer shaping, and need no glyph of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** A font that has all of a letter and its marks. Chinese and Japanese write many of the same characters differently. */
export async function fontWith(letter: string, isJapanese: boolean): Promise<Font | undefined> {
  const visible = letter.replace(INVISIBLE, '');
  const codes = [...visible].map((character) => character.codePointAt(0) ?? 0);
  const first = FIRST_CHOICES.filter(([pattern]) => pattern.test(letter)).map(([, family]) => family);
  for (const family of new Set([...first, DEJAVU, isJapanese ? JAPANESE : CHINESE, ...FAMILIES])) {
    for (const { range, open } of await family()) {
      if (!range.test(visible)) continue;
      const font = await open();
      if (codes.every((code) => font.nominalGlyph(code) !== undefined)) return font;
    }
  }
  return undefined;
}

/** Fontsource cuts a family into small files, and lists the characters of each. */
function noto(name: string): Family {
  const folder = `@fontsource-variable/${name}`;
  return once(async () => {
    const subsets = JSON.parse(String(await read(`${folder}/unicode.json`))) as Record<string, string>;
    return Object.entries(subsets).map(([subset, list]) => ({
      range: new RegExp(`^[${list.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]*$`, 'u'),
      open: once(async () => {
        const { default: decompress } = await import('woff2-encoder/decompress');
        const file = `${folder}/files/${name}-${subset.replace(/[[\]]/g, '')}-wght-normal.woff2`;
        return fontOf(await decompress(await read(file)));
      }),
    }));
  });
}

function fontOf(file: Uint8Array): Font {
  const font = new Font(new Face(new Blob(file)));
  font.setScale(EM, EM);
  // At this weight Noto is as dark as DejaVu, which has only one.
  font.setVariations([new Variation('wght', 450)]);
  return font;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}
