import { CATALOGUES } from './generated/catalogues.js';
import { Words } from './words.js';

/* The whole catalogue, for the server and the library. The page loads only what its screen needs. */

export type Language = keyof typeof CATALOGUES;

const made = new Map<string, Words>();

/** For a person: in mail, chat and pictures. */
export function wordsIn(language: Language, timeZone = 'UTC'): Words {
  const key = `${language} ${timeZone}`;
  const words = made.get(key) ?? new Words(CATALOGUES[language], { timeZone });
  made.set(key, words);
  return words;
}

/** For a program: the API's and the library's `text` and `detail`. */
export const english = new Words(CATALOGUES.en, { timeZone: 'UTC', plain: true });
