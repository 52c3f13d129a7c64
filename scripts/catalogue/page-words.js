// Cuts the catalogue into what each screen of the page needs.
import { isFault, needsOf, packed } from './read.js';

/** The messages that some scripts name: by a whole id, or by the start of a template, as in `day-${name}`. */
export function namedIn(scripts, entries) {
  const strings = new Set(scripts.match(/(?<=["'`])[a-z][a-z\d-]+(?=["'`])/g));
  const starts = scripts.match(/(?<=`)[a-z][a-z\d-]*-(?=\$\{)/g) ?? [];
  return [...entries.keys()].filter((id) => strings.has(id) || starts.some((start) => id.startsWith(start)));
}

export const faultsIn = (entries) => [...entries.keys()].filter((id) => isFault(entries.get(id)));

/** The text of a file with those messages, and all that they refer to. */
export function wordsFile(ids, entries) {
  const needed = new Set(ids.flatMap((id) => [...needsOf(id, entries).ids]));
  return JSON.stringify(packed(entries, { ids: needed, forPage: true }));
}
