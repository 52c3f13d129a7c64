import { LANGUAGE_NAMES, type Messages } from './generated/messages.js';
import { plainWordsIn, type Language } from './languages.js';

/* The catalogue's lists of what people type: in a reply, or at the head of a sheet's column. */

type ListId = Extract<keyof Messages, `${string}-words-${string}`>;

/** Latin accents, Arabic vowel marks, hamza and stretching, the Devanagari nukta, joiners and apostrophes. */
const IGNORED = /[\u0300-\u036f\u064b-\u065f\u093c]|[\u0640'’]|\u200c|\u200d/g;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** A word without what people leave out or vary when they type it. */
export function folded(word: string): string {
  return word.normalize('NFKD').toLowerCase().replace(IGNORED, '');
}

export function entriesIn(language: Language, list: ListId): string[] {
  return plainWordsIn(language)
    .say({ reason: list, params: {} })
    .split(/[,،]/)
    .map((entry) => entry.trim());
}
