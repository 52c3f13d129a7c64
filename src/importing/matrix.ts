import { runsRightwards } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { Draft } from './draft.js';
import { cellNumber, wholeNumber } from './numbers.js';
import type { Scalar } from './tree.js';
import { Unreadable } from './unreadable.js';

const EMPTY = -1;

export interface MatrixRow {
  readonly line: number;
  readonly cells: readonly Scalar[];
}

/** A list of pairs is two wide as well, so only the smallest board may be. */
export function isMatrix(rows: readonly MatrixRow[]): boolean {
  if (rows.length < 2 || rows[0].cells.length < Math.min(rows.length, 3)) return false;
  return rows[0].cells.some((cell) => wholeNumber(cell) === EMPTY);
}

/** The board as it is drawn: cell 1 at the bottom left, and each row running against the one below. */
export function readMatrix(rows: readonly MatrixRow[], draft: Draft): void {
  const width = rows[0].cells.length;
  draft.hasList = true;
  draft.set('rows', rows.length, rows[0].line);
  draft.set('columns', width, rows[0].line);

  for (const [level, { line, cells }] of rows.toReversed().entries()) {
    if (cells.length !== width)
      throw new Unreadable(line, phrase('matrix-is-ragged', { cells: cells.length, width }));
    for (const [step, cell] of (runsRightwards(level) ? cells : cells.toReversed()).entries()) {
      const to = cellNumber(cell, line);
      if (to !== EMPTY) draft.add({ from: level * width + step + 1, to, line });
    }
  }
}
