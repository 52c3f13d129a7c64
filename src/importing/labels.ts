import { LIMITS } from '../engine/index.js';
import type { Draft, FoundLabel } from './draft.js';
import { quoted } from './unreadable.js';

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
    const leftOut = (reason: string): void =>
      draft.warn(`the label ${quoted(text)} was left out: ${reason}.`, line);
    if (length > LIMITS.labelText)
      leftOut(`it has ${length} characters, and ${LIMITS.labelText} is the most`);
    else if (cell < 1 || cell > size) leftOut(`the board has no cell ${cell}`);
    else if (kept.has(cell)) leftOut(`cell ${cell} has one already`);
    else kept.set(cell, { cell, text, line });
  }
  return [...kept.values()];
}
