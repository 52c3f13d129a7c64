import {
  cellAtPoint,
  DEFAULT_DICE,
  defaultColumns,
  defaultRules,
  kindOf,
  LIMITS,
  pointOfCell,
  type BoardInput,
  type Card,
  type Chains,
  type Dice,
  type Jump,
  type Label,
  type Rules,
  type Special,
} from '../engine/index.js';

/** A board reduced to what can be drawn. Every cell that it names is on the grid. */
export interface Layout {
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  /** `rules.winningCell`. */
  readonly goal: number;
  readonly rules: Rules;
  readonly dice: Dice;
  readonly chains: Chains;
  /** As they play: none starts on or past the goal, and a ladder past the goal ends on it. */
  readonly jumps: readonly Jump[];
  readonly specials: readonly Special[];
  readonly deck: readonly Card[];
  readonly labels: readonly Label[];
}

/**
 * Takes a valid board or one that is still being made. A setting out of range falls back to its
 * default; a jump, special or label that is off the board, or does nothing, is left out.
 */
export function layOut(board: BoardInput): Layout {
  const size = within(board.size, LIMITS.size.min, LIMITS.size.max) ? board.size : 100;
  const columns = within(board.columns, 1, size) ? board.columns : defaultColumns(size);
  const goal = within(board.rules?.winningCell, 2, size) ? board.rules.winningCell : size;

  const jumps = (board.jumps ?? [])
    .filter(({ from, to }) => within(from, 1, goal - 1) && within(to, 1, size) && from !== to)
    .map(({ from, to, skipTurns }) => ({
      from,
      to: Math.min(to, goal),
      kind: kindOf({ from, to }),
      skipTurns: to < from ? turnsToSkip(skipTurns) : null,
    }))
    .sort((a, b) => a.from - b.from);
  const specials = (board.specials ?? [])
    .map(({ cell, move, skipTurns, card }) => ({
      cell,
      move: cellsToMove(move),
      skipTurns: turnsToSkip(skipTurns),
      card: card || null,
    }))
    .filter(({ cell, move, skipTurns, card }) => within(cell, 1, goal - 1) && (move ?? skipTurns ?? card))
    .sort((a, b) => a.cell - b.cell);

  return {
    size,
    columns,
    rows: Math.ceil(size / columns),
    goal,
    rules: { ...defaultRules(size), ...board.rules, winningCell: goal },
    dice: { ...DEFAULT_DICE, ...board.dice },
    chains: board.chains ?? 'reject',
    jumps,
    specials,
    deck: (board.deck ?? []).map(({ text, move, skipTurns }) => ({
      text,
      move: cellsToMove(move),
      skipTurns: turnsToSkip(skipTurns),
    })),
    labels: (board.labels ?? []).filter(({ cell }) => within(cell, 1, size)).sort((a, b) => a.cell - b.cell),
  };
}

/** The same cells in rows of another length, for a page or a terminal that the board's own do not fit. */
export function refold(layout: Layout, columns: number): Layout {
  return { ...layout, columns, rows: Math.ceil(layout.size / columns) };
}

/** Rows count from the top. */
export function placeOf({ columns, rows }: Layout, cell: number): { row: number; column: number } {
  const { row, column } = pointOfCell(cell, columns);
  return { row: rows - 1 - row, column };
}

/** Null off the grid, and in the gap that a short top row leaves. */
export function cellIn({ size, columns, rows }: Layout, row: number, column: number): number | null {
  if (!within(row, 0, rows - 1) || !within(column, 0, columns - 1)) return null;
  const cell = cellAtPoint({ row: rows - 1 - row, column }, columns);
  return cell <= size ? cell : null;
}

export function within(value: number | null | undefined, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function turnsToSkip(turns: number | null | undefined): number | null {
  return within(turns, LIMITS.skipTurns.min, LIMITS.skipTurns.max) ? turns : null;
}

function cellsToMove(move: number | null | undefined): number | null {
  return within(move, LIMITS.move.min, LIMITS.move.max) && move !== 0 ? move : null;
}
