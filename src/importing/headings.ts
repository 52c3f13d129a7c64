import { english, entriesIn, folded, LANGUAGES } from '../words/index.js';

// prettier-ignore
const LISTS = ['cell', 'question', 'answer', 'choices', 'goes-to', 'from', 'to', 'type', 'snake', 'ladder', 'notes'] as const;

let headings: ReadonlyMap<string, string> | undefined;

/** The English for a column's heading, or for a type of jump, in any language of the catalogue. Other text is left as it is. */
export function inEnglish(text: string): string {
  // A single letter heads a column of choices, whatever else it means.
  headings ??= new Map(
    LANGUAGES.filter((language) => language !== 'en').flatMap((language) =>
      LISTS.flatMap((list) =>
        entriesIn(language, `sheet-words-${list}`)
          .filter((entry) => entry.length > 1)
          .map((entry) => [keyOf(entry), english.t(`sheet-words-${list}`)] as const),
      ),
    ),
  );
  const key = keyOf(text);
  // "Opción B" is one of several such columns.
  const [, name, number = ''] = /^(.*?)( [\da-f])?$/.exec(key) ?? [];
  const found = headings.get(key) ?? headings.get(name)?.concat(number);
  return found ?? text;
}

/** Quotes, colons and the like are no part of a heading. */
function keyOf(text: string): string {
  return (
    folded(text)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(' ') ?? ''
  );
}
