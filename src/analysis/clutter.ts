import { pointOfCell, type GridPoint, type JumpInput } from '../engine/index.js';

const { abs, max, min, sqrt } = Math;

/** A jump as a straight line on the serpentine grid. */
export interface Line {
  readonly from: GridPoint;
  readonly to: GridPoint;
}

export function lineOf({ from, to }: JumpInput, columns: number): Line {
  return { from: pointOfCell(from, columns), to: pointOfCell(to, columns) };
}

/** Lines nearer than this, in cells, crowd each other. */
const ELBOW_ROOM = 1.5;

/** How much worse a board looks for one more jump: 0 for one that is upright and has room. */
export function ugliness(line: Line, others: readonly Line[]): number {
  const rise = abs(line.to.row - line.from.row);
  const run = abs(line.to.column - line.from.column);
  let sum = rise === 0 ? 100 : 2 * max(0, run / rise - 1) + (rise === 1 && run === 0 ? 2 : 0);

  for (const other of others) {
    if (areApart(line, other)) continue;
    if (cross(line, other)) sum += 4;
    sum += crowding(line.from, other) + crowding(line.to, other);
    sum += crowding(other.from, line) + crowding(other.to, line);
  }
  return sum;
}

function areApart(a: Line, b: Line): boolean {
  return (
    gap(a.from.row, a.to.row, b.from.row, b.to.row) > ELBOW_ROOM ||
    gap(a.from.column, a.to.column, b.from.column, b.to.column) > ELBOW_ROOM
  );
}

/** The distance between two ranges, each given by its ends in any order; negative if they overlap. */
function gap(a: number, b: number, c: number, d: number): number {
  return (abs(a + b - c - d) - abs(a - b) - abs(c - d)) / 2;
}

function cross(a: Line, b: Line): boolean {
  return side(a, b.from) * side(a, b.to) < 0 && side(b, a.from) * side(b, a.to) < 0;
}

function side({ from, to }: Line, { column, row }: GridPoint): number {
  return (to.column - from.column) * (row - from.row) - (to.row - from.row) * (column - from.column);
}

/** Rises steeply as the end of one jump comes to lie on another, where it would be hidden. */
function crowding(point: GridPoint, { from, to }: Line): number {
  const [run, rise] = [to.column - from.column, to.row - from.row];
  const [right, up] = [point.column - from.column, point.row - from.row];
  const along = min(max((right * run + up * rise) / (run * run + rise * rise), 0), 1);
  const [across, above] = [right - along * run, up - along * rise];
  const shortfall = max(0, ELBOW_ROOM - sqrt(across * across + above * above));
  return 4 * shortfall * shortfall;
}
