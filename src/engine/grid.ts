/* The serpentine numbering: cell 1 is at the bottom left, and each row runs against the one below. */

/** Both count from 0, and rows count from the bottom. */
export interface GridPoint {
  readonly column: number;
  readonly row: number;
}

export function runsRightwards(row: number): boolean {
  return row % 2 === 0;
}

export function pointOfCell(cell: number, columns: number): GridPoint {
  const row = Math.floor((cell - 1) / columns);
  const along = (cell - 1) % columns;
  return { row, column: runsRightwards(row) ? along : columns - 1 - along };
}

export function cellAtPoint({ column, row }: GridPoint, columns: number): number {
  return row * columns + (runsRightwards(row) ? column + 1 : columns - column);
}
