import { wordsIn, type Words } from '../../../words/index.js';

/** The one place that picks the language of a mail, and the zone of its times. */
export function readerWords(game?: { readonly timeZone: string }): Words {
  return wordsIn('en', game?.timeZone);
}

/**
 * Mail programs make links of bare domains and URLs, and anyone can choose a name. A hair space is hardly seen,
 * and ends a link for all of them, which an invisible character does not.
 */
export function unlinkable(name: string): string {
  return name.replace(/[.:@\\\u3002\uff0e\uff61](?=\S)/g, '$&\u200a');
}
