export * from './english.js';
export * from './explained.js';
export { LANGUAGE_NAMES, type Reason } from './generated/messages.js';
export * from './languages.js';
export * from './phrase.js';
export * from './terms.js';
export * from './typed-words.js';
export * from './words.js';
export * from './sheet-text.js';
