import { LIMITS } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { Draft, FoundLabel } from './draft.js';
import { excerpt } from './unreadable.js';

/** Line ends within a spreadsheet's cell, and the marks of direction that a label may not hold. */
const GAPS = /[\s\p{Cc}]+/gu;
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/gu;
/** A cell that only looks empty, as one pasted from a web page may. */
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]*$/u;

/** The file's labels, one for each cell. One that cannot be kept is a warning, and never refuses the file. */
export function labelsOf(draft: Draft, size: number): FoundLabel[] {
  const ofJumps = draft.jumps.flatMap(({ from, label, line }) =>
    label ? [{ cell: from, text: label, line }] : [],
  );
  const kept = new Map<number, FoundLabel>();
  for (const { cell, line, text: written } of [...draft.labels, ...ofJumps]) {
    const text = written.replace(DIRECTION_MARKS, '').replace(GAPS, ' ').trim();
    if (BLANK.test(text) || kept.get(cell)?.text === text) continue;

    const { length } = [...text];
    const facts = { ...excerpt(text), cell, length, most: LIMITS.labelText };
    if (length > LIMITS.labelText) draft.warn(phrase('label-too-long', facts), line);
    else if (cell < 1 || cell > size) draft.warn(phrase('label-has-no-cell', facts), line);
    else if (kept.has(cell)) draft.warn(phrase('label-is-second', facts), line);
    else kept.set(cell, { cell, text, line });
  }
  return [...kept.values()];
}
