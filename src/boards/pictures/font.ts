/** Characters that steer shaping, and need no glyph of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LETTER = /[\p{L}\p{N}]/u;

/**
 * What a TrueType font can show of someone's words. Symbols and emoji that it lacks are dropped. If it
 * lacks a letter, nothing is shown: half a name is worse than none, and so is a row of empty boxes.
 */
export function legibleIn(font: Buffer): (text: string) => string {
  const covered = codePointsOf(font);
  const has = (character: string): boolean => covered.has(character.codePointAt(0) ?? 0);
  return (text) => {
    const characters = [...text.normalize()];
    if (characters.some((character) => LETTER.test(character) && !has(character))) return '';
    const shown = characters.filter(has).join('');
    return shown.replace(INVISIBLE, '').trim() === '' ? '' : shown.trim();
  };
}

/** Reads the ranges of the `cmap` subtable of format 12, which covers all of Unicode. */
function codePointsOf(font: Buffer): Set<number> {
  const records = (start: number, count: number, size: number): number[] =>
    Array.from({ length: count }, (_, index) => start + index * size);

  const entry = records(12, font.readUInt16BE(4), 16).find(
    (at) => font.toString('latin1', at, at + 4) === 'cmap',
  );
  if (entry === undefined) throw new Error('The font has no character map.');
  const cmap = font.readUInt32BE(entry + 8);
  const table = records(cmap + 4, font.readUInt16BE(cmap + 2), 8)
    .map((at) => cmap + font.readUInt32BE(at + 4))
    .find((at) => font.readUInt16BE(at) === 12);
  if (table === undefined) throw new Error('The font has no character map of format 12.');

  const ranges = records(table + 16, font.readUInt32BE(table + 12), 12);
  return new Set(
    ranges.flatMap((at) => {
      const [first, last] = [font.readUInt32BE(at), font.readUInt32BE(at + 4)];
      return records(first, last - first + 1, 1);
    }),
  );
}
