import { CATALOGUES } from './generated/catalogues.js';
import { Words } from './words.js';

/* The whole catalogue, for the server and the library. The page loads only what its screen needs. */

export type Language = keyof typeof CATALOGUES;

/** How one person reads. The zone is null until it is known. */
export interface Locale {
  readonly language: Language;
  readonly timeZone: string | null;
}

/** People spell zones in many ways, so the writers that are kept have a limit. */
const MOST_KEPT = 1000;
const made = new Map<string, Words>();

/** For a person: in mail, chat and pictures. */
export function wordsIn(language: Language, timeZone = 'UTC'): Words {
  return kept(language, timeZone, false);
}

/** For a program, and so with no invisible marks: the API's `text` and `detail`. */
export function plainWordsIn(language: Language = 'en'): Words {
  return kept(language, 'UTC', true);
}

export const english = plainWordsIn();

function kept(language: Language, timeZone: string, plain: boolean): Words {
  const key = `${language} ${timeZone} ${plain}`;
  let words = made.get(key);
  if (!words) {
    if (made.size >= MOST_KEPT) made.clear();
    // A stored language may be one whose folder this build lacks.
    words = new Words(CATALOGUES[language in CATALOGUES ? language : 'en'], { timeZone, plain });
    made.set(key, words);
  }
  return words;
}
