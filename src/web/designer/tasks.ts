import { LIMITS } from '../../engine/index.js';
import type { Draft } from './draft.js';

type Label = Draft['labels'][number];

const SMALLEST_QUIZ_SIDE = 5;

/** Whether a turn can end on a cell: no jump or move takes the piece on, and the first throw need not pass it. */
function canRestOn({ jumps, specials, rules, dice }: Draft, cell: number): boolean {
  const leastRoll = (dice?.combine ?? 'sum') === 'sum' ? (dice?.count ?? 1) : 1;
  return (
    cell >= (rules?.startCell ?? 0) + leastRoll &&
    !jumps.some(({ from }) => from === cell) &&
    !specials.some((special) => special.cell === cell && special.move)
  );
}

/** The labels that no race would ever ask. */
export function strandedLabels(draft: Draft): Label[] {
  return inOrder(draft).filter(({ cell }) => !canRestOn(draft, cell));
}

/** Moves each stranded label on, and those after it as far as they must, so their order holds. The board grows if need be. */
export function laidOut(draft: Draft): Draft {
  let cell = 0;
  const labels = inOrder(draft).map((label) => {
    cell = Math.max(cell + 1, label.cell);
    while (!canRestOn(draft, cell)) cell++;
    return { ...label, cell };
  });
  return { ...draft, labels, size: Math.min(Math.max(draft.size, cell), LIMITS.size.max) };
}

/** The cells up to the goal on which a piece can rest and finds no task. */
export function emptyCells(draft: Draft): number[] {
  const labelled = new Set(draft.labels.map(({ cell }) => cell));
  const cells = Array.from({ length: draft.rules?.winningCell ?? draft.size }, (_, index) => index + 1);
  return cells.filter((cell) => !labelled.has(cell) && canRestOn(draft, cell));
}

export function repeatedLabels(draft: Draft): Label[] {
  const list = inOrder(draft);
  return [...list, ...emptyCells(draft).map((cell, index) => ({ ...list[index % list.length], cell }))];
}

/** Whether the labels fill the first cells with no gap, as the rows of a sheet with no column of cells do. */
export function isList(draft: Draft): boolean {
  return inOrder(draft).every(({ cell }, index) => cell === index + 1);
}

/** How many snakes a quiz gets, and as many ladders. */
export function jumpsOfEachKind(size: number): number {
  return Math.max(size < SMALLEST_QUIZ_SIDE ** 2 ? 1 : 2, Math.floor(size / 20));
}

/** The smallest square that holds a list and its jumps, unless the board has been given a shape that does. */
export function quizSize(draft: Draft, usual: number): number {
  const holds = (size: number): boolean => size - 2 * jumpsOfEachKind(size) >= draft.labels.length;
  const isShaped =
    draft.size !== usual || draft.columns || draft.rules?.winningCell || draft.specials.length > 0;
  if (holds(draft.size) && (isShaped || !isList(draft))) return draft.size;
  let side = SMALLEST_QUIZ_SIDE;
  while (!holds(side ** 2) || (!holds(draft.size) && side ** 2 < draft.size)) side++;
  return Math.min(side ** 2, LIMITS.size.max);
}

function inOrder({ labels }: Draft): Label[] {
  return labels.toSorted((a, b) => a.cell - b.cell);
}
