import type { Words } from '../../words/index.js';
import { words } from './say.js';

/* The bundle puts this in the place of `words/languages.ts`, so that the engine's sentences are in the reader's words. */

export { words as english };
export const wordsIn = (): Words => words;
export const plainWordsIn = wordsIn;
