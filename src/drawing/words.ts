import type { Push } from '../engine/index.js';
import { english, type Words } from '../words/index.js';

/** Controls (terminal escapes among them), bidi controls, and all that XML forbids. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu;
/** More marks than any script puts on one letter, which would spill over the lines around. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
/** A letter with its marks, a Devanagari conjunct, or emoji that are joined into one. */
const CHARACTER = /\P{M}(?:\u094d\p{L}|\p{M}|\p{Emoji_Modifier}|\u200d\P{M})*|\p{M}+/gu;

/** Someone's words as one line that can do nothing but be read. */
export function plainText(text: string): string {
  return text.replace(/\s/g, ' ').replace(UNSAFE, '').replace(PILED_MARKS, '$1').replace(/ +/g, ' ').trim();
}

/** Cuts text to a width in ems, with an ellipsis. */
export function shorten(text: string, ems: number): string {
  if (textWidth(text) <= ems) return text;
  let kept = '';
  for (const character of characters(text)) {
    if (textWidth(`${kept}${character}…`) > ems) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** In ems. The reader's font is unknown, so this is on the wide side. */
export function textWidth(text: string): number {
  return characters(text).reduce((sum, character) => sum + characterWidth(character), 0);
}

/** Lines of at most `width` as `measure` counts it, broken at spaces where there are any. */
export function wrap(text: string, width: number, measure: (text: string) => number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const parts = measure(word) > width ? characters(word) : [word];
    parts.forEach((part, index) => {
      const line = lines[lines.length - 1];
      const longer = line + (line !== '' && index === 0 ? ' ' : '') + part;
      if (line === '' || measure(longer) <= width) lines[lines.length - 1] = longer;
      else lines.push(part);
    });
  }
  return lines;
}

export function characters(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

function characterWidth(character: string): number {
  if (/^[ \u00a0ijlI.,:;'|]/.test(character)) return 0.33;
  if (/^[frt()!-]/.test(character)) return 0.42;
  if (/^[mwMW@%]/.test(character)) return 1;
  if (/^[a-z\d\u0600-\u06ff]/.test(character)) return 0.64;
  if (/^[\u0900-\u097f]/.test(character)) return 0.4 + 0.37 * character.replace(/\p{Mn}/gu, '').length;
  return character < '\u0800' ? 0.8 : 1.1;
}

/** What a special cell or a card does, such as "back 5, miss 1 turn". */
export function pushText({ move, skipTurns }: Push, { t }: Words = english): string {
  const moved = move === null ? null : t(move > 0 ? 'push-forward' : 'push-back', { cells: Math.abs(move) });
  const wait = skipTurns === null ? null : t('push-wait', { turns: skipTurns });
  return moved && wait ? t('push-both', { move: moved, wait }) : (moved ?? wait ?? t('push-nothing'));
}
