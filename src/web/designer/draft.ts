import { useState } from 'preact/hooks';
import type { Fault } from '../../engine/index.js';
import type { BoardInput, Schemas } from '../api/types.js';
import { recall, remember } from '../browser/storage.js';

/** A board that is being made, and may well be faulty. */
export interface Draft extends BoardInput {
  readonly size: number;
  readonly jumps: Schemas['JumpInput'][];
}

export const BLANK: Draft = { size: 100, jumps: [] };
const UNDO_STEPS = 100;

export interface Editor {
  readonly draft: Draft;
  readonly edit: (draft: Draft) => void;
  readonly undo: (() => void) | null;
}

/** The draft outlives the page: a reload loses nothing. */
export function useEditor(): Editor {
  const [history, setHistory] = useState(() => [recall<Draft>('draft') ?? BLANK]);
  function keep(drafts: Draft[]): void {
    remember('draft', drafts[0]);
    setHistory(drafts);
  }
  return {
    draft: history[0],
    edit: (draft) => keep([draft, ...history.slice(0, UNDO_STEPS)]),
    undo: history.length > 1 ? () => keep(history.slice(1)) : null,
  };
}

/** Leaves out what only an answer has, and a goal that merely repeats the size. */
export function draftOf({
  name,
  size,
  columns,
  edges,
  chains,
  jumps,
  specials,
  deck,
  rules,
  dice,
}: Schemas['ValidBoard']): Draft {
  const { winningCell, ...others } = rules;
  return {
    name,
    size,
    columns,
    edges,
    chains,
    jumps,
    specials,
    deck,
    dice,
    rules: winningCell === size ? others : { ...others, winningCell },
  };
}

/** The columns and the goal were chosen for the old size, so they go back to their defaults. */
export function resized(draft: Draft, size: number): Draft {
  const board = { ...draft, size };
  delete board.columns;
  if (board.rules?.winningCell) {
    board.rules = { ...board.rules };
    delete board.rules.winningCell;
  }
  return board;
}

/** The cells that a fault is about; none for a fault of the whole board. */
export function cellsOf({ jumps, specials = [] }: Draft, { pointer, code }: Fault): number[] {
  const [, list, index] = pointer.split('/');
  if (list === 'specials') return [specials[Number(index)].cell];
  if (list !== 'jumps') return [];
  const { from, to } = jumps[Number(index)];
  return code === 'chain' || code === 'cycle' || pointer.endsWith('/to') ? [from, to] : [from];
}
