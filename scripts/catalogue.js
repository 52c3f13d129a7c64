// Writes the catalogue as TypeScript, so that a missing message or argument fails the build.
import { mkdirSync, writeFileSync } from 'node:fs';
import { isFault, languages, needsOf, packed, readLanguage } from './catalogue/read.js';

const TARGET = 'src/words/generated';
const all = languages().map((language) => [language, readLanguage(language)]);
const [[, english]] = all;
const messages = [...english].filter(([id]) => !id.startsWith('-'));

function argumentsOf(id) {
  const fields = [...needsOf(id, english).types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'object';
}

const byLanguage = (valueOf) =>
  JSON.stringify(Object.fromEntries(all.map(([language, entries]) => [language, valueOf(entries)])));

mkdirSync(TARGET, { recursive: true });
writeFileSync(
  `${TARGET}/messages.ts`,
  `import type { Argument } from '../phrase.js';
export interface Messages {
${messages.map(([id]) => `  '${id}': ${argumentsOf(id)};`).join('\n')}
}
export type Reason = ${messages.flatMap(([id, entry]) => (isFault(entry) ? `'${id}'` : [])).join(' | ')};
export const LANGUAGE_NAMES = ${byLanguage((entries) => entries.get('language-name').value.elements[0].value)};
`,
);
writeFileSync(
  `${TARGET}/catalogues.ts`,
  `import type { Catalogue } from '../words.js';
import type { LANGUAGE_NAMES } from './messages.js';
export const CATALOGUES: Record<keyof typeof LANGUAGE_NAMES, Catalogue> = ${byLanguage(packed)};
`,
);
