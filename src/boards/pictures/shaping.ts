import bidiFactory, { type Bidi } from 'bidi-js';
import { Buffer as GlyphBuffer, Direction, shape, type Font } from 'harfbuzzjs';
import { fontWith } from './fonts.js';

/** In the font's units, from the left end of the baseline, with y upwards. */
export interface Glyph {
  readonly font: Font;
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface ShapedLine {
  /** From left to right. */
  readonly glyphs: readonly Glyph[];
  readonly width: number;
}

/** Neighbours of one font and one direction, which are shaped together. */
interface Run {
  readonly font: Font;
  readonly level: number;
  text: string;
}

/** Stands for a letter that no font has. */
const MARK = '\ufffd';
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;

// Its types describe an ES module, but Node is given CommonJS.
const bidi = (bidiFactory as unknown as () => Bidi)();
const graphemes = new Intl.Segmenter('en');
const buffer = new GlyphBuffer();

/** Orders a line, and joins its letters, as a browser would on a page that runs from left to right. */
export async function shapeLine(text: string): Promise<ShapedLine> {
  const glyphs: Glyph[] = [];
  let width = 0;
  for (const { font, level, text: run } of await runsOf(text.normalize())) {
    buffer.clearContents();
    buffer.addText(run);
    buffer.setDirection(level % 2 ? Direction.RTL : Direction.LTR);
    buffer.guessSegmentProperties();
    shape(font, buffer);
    const infos = buffer.getGlyphInfos();
    buffer.getGlyphPositions().forEach(({ xAdvance, xOffset, yOffset }, index) => {
      glyphs.push({ font, id: infos[index].codepoint, x: width + xOffset, y: yOffset });
      width += xAdvance;
    });
  }
  return { glyphs, width };
}

/** From left to right. */
async function runsOf(text: string): Promise<Run[]> {
  const letters = [...graphemes.segment(text)].map(({ segment }) => segment);
  const outline = letters.map(standIn).join('');
  const embedding = bidi.getEmbeddingLevels(outline, 'ltr');
  const isJapanese = KANA.test(text);
  const runs: Run[] = [];
  for (const index of bidi.getReorderedIndices(outline, embedding)) {
    const level = embedding.levels[index];
    for (const [part, font] of await partsOf(letters[index], isJapanese)) {
      const last = runs.at(-1);
      if (last?.font !== font || last.level !== level) runs.push({ font, level, text: part });
      else last.text = level % 2 ? part + last.text : last.text + part;
    }
  }
  return runs;
}

/** One UTF-16 unit with the letter's direction. bidi-js takes each half of an emoji for a Latin letter. */
function standIn(letter: string): string {
  const [first] = letter;
  if (first.length === 1) return first;
  return bidi.getBidiCharTypeName(first) === 'L' ? 'a' : '*';
}

/** A letter is taken apart only if no one font has all of it. */
async function partsOf(letter: string, isJapanese: boolean): Promise<(readonly [string, Font])[]> {
  const font = await fontWith(letter, isJapanese);
  if (font) return [[letter, font]];
  const characters = [...letter];
  if (characters.length === 1 || !(await fontWith(characters[0], isJapanese))) return partsOf(MARK, false);
  return (await Promise.all(characters.map((character) => partsOf(character, isJapanese)))).flat();
}
