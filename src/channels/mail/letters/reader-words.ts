import type { Language } from '../../../words/index.js';

/** For a link to a page that has no seat to take its language from. */
export function languageQuery(language: Language): string {
  return language === 'en' ? '' : `?language=${language}`;
}

/**
 * Mail programs make links of bare domains and URLs, and anyone can choose a name. A hair space is hardly seen,
 * and ends a link for all of them, which an invisible character does not.
 */
export function unlinkable(name: string): string {
  return name.replace(/[.:@\\\u3002\uff0e\uff61](?=\S)/g, '$&\u200a');
}
