import type { VNode } from 'preact';
import { t } from '../ui/say.js';
import { STRETCHES } from './drawable.js';

const MOST_SHOWN = 8;

let end = 0;
const ENDS = STRETCHES.split(' ').map((length) => (end += parseInt(length, 36)));

/** The characters of a label that the server's PNG shows as a mark. */
export function undrawnIn(text: string): string[] {
  const characters = new Set(text.normalize().match(/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu));
  return [...characters].filter((character) => {
    const code = character.codePointAt(0) ?? 0;
    return ENDS.findIndex((each) => code < each) % 2 !== 1;
  });
}

export function UndrawnNote({ text }: { text: string }): VNode | null {
  const characters = undrawnIn(text).slice(0, MOST_SHOWN).join(' ');
  return characters ? (
    <p class="notice" role="status">
      {t('picture-undrawn', { characters })}
    </p>
  ) : null;
}
