import { cellAtPoint, pointOfCell, type Board, type JumpInput, type JumpKind } from '../engine/index.js';
import type { Budget } from './budget.js';
import { lineOf, ugliness } from './clutter.js';
import type { Random } from './random.js';

/** Where jumps may be laid, and what with. */
export interface Site extends Pick<Board, 'size' | 'columns' | 'edges'> {
  readonly goal: number;
  readonly highestRoll: number;
  /** No jump may start on a special cell. */
  readonly specialCells: readonly number[];
  /** No jump is laid above this cell. */
  readonly top: number;
  readonly random: Random;
  readonly budget: Budget;
}

export interface Wish {
  readonly kind: JumpKind;
  /** How many rows it should span, if the board allows. */
  readonly rows: number;
  /** The cells that it may start on. */
  readonly starts: readonly number[];
  /** Whether it may end on one of the cells that are still free to start on. */
  readonly mayEndOn?: (cell: number) => boolean;
}

/** A snake so near the start takes too little away to be worth its place. */
const LOWEST_HEAD = 10;
const CANDIDATES = 24;

export function endRange({ edges, size, top }: Site): { lowest: number; highest: number } {
  return edges === 'strict' ? { lowest: 2, highest: Math.min(top, size - 1) } : { lowest: 1, highest: top };
}

/** The cells on which one more jump could start without making a chain. */
export function freeCells(site: Site, jumps: readonly JumpInput[]): number[] {
  const taken = new Uint8Array(site.size + 1);
  for (const { from, to } of jumps) taken[from] = taken[to] = 1;
  for (const cell of site.specialCells) taken[cell] = 1;
  const free: number[] = [];
  for (let cell = site.edges === 'open' ? 1 : 2; cell < site.top; cell++)
    if (!taken[cell] && cell !== site.goal) free.push(cell);
  return free;
}

/** Mostly two or three rows, now and then more. Where rows are long, long snakes would make games endless. */
export function usualRows({ columns, random }: Site, kind: JumpKind): number {
  let choices = [1, 2, 2, 2, 3, 3, 4, 5];
  if (columns <= 6) choices = [1, 2, 2, 3];
  else if (columns > 14) choices = kind === 'snake' ? [1, 1, 2, 2, 2, 3] : [1, 2, 2, 3, 3, 4];
  return choices[random(choices.length)];
}

/** The best-looking of some legal jumps that fit the wish; null if none was found. */
export function placeJump(site: Site, jumps: readonly JumpInput[], wish: Wish): JumpInput | null {
  const { columns, random } = site;
  const { lowest, highest } = endRange(site);
  site.budget.spend(150 * site.size + CANDIDATES * (500 + 30 * jumps.length));

  const isSnake = wish.kind === 'snake';
  const climb = isSnake ? -wish.rows : wish.rows;
  const rowOf = (cell: number): number => pointOfCell(cell, columns).row;
  const topRow = rowOf(highest);
  const started = new Set(jumps.map(({ from }) => from));
  const heads = new Uint8Array(site.size + 2);
  for (const { from, to } of jumps) heads[from] = Number(to < from);
  const starts = narrow(
    wish.starts.filter((cell) => (isSnake ? cell > lowest : cell < highest)),
    (cell) => !isSnake || runThrough(heads, cell) < Math.max(site.highestRoll, 2),
    (cell) => !isSnake || cell >= LOWEST_HEAD,
    (cell) => rowOf(cell) !== (isSnake ? 0 : topRow),
    (cell) => rowOf(cell) + climb >= 0 && rowOf(cell) + climb <= topRow,
  );
  if (starts.length === 0) return null;

  const endNear = (from: number, aim: number): number | undefined => {
    const [first, last] = isSnake ? [lowest, from - 1] : [from + 1, highest];
    const middle = Math.min(Math.max(aim, first), last);
    const fits = (cell: number): boolean =>
      cell >= first && cell <= last && !started.has(cell) && (wish.mayEndOn?.(cell) ?? true);
    for (let away = 0; away <= last - first; away++) {
      site.budget.spend(30);
      if (fits(middle + away)) return middle + away;
      if (fits(middle - away)) return middle - away;
    }
    return undefined;
  };

  const others = jumps.map((jump) => lineOf(jump, columns));
  const lean = Math.min(wish.rows + 1, 4);
  let best: { jump: JumpInput; ugliness: number } | null = null;
  for (let candidate = 0; candidate < CANDIDATES; candidate++) {
    const from = starts[random(starts.length)];
    const start = pointOfCell(from, columns);
    const row = Math.min(Math.max(start.row + climb, 0), topRow);
    const column = Math.min(Math.max(start.column + random(2 * lean + 1) - lean, 0), columns - 1);
    const to = endNear(from, cellAtPoint({ row, column }, columns));
    if (to === undefined) continue;

    const jump = { from, to };
    const score = ugliness(lineOf(jump, columns), others);
    if (!best || score < best.ugliness) best = { jump, ugliness: score };
  }
  return best?.jump ?? null;
}

/** How many snakes' heads would lie side by side with one more on `cell`. Too many are a wall. */
function runThrough(heads: Uint8Array, cell: number): number {
  return heads.indexOf(0, cell + 1) - heads.lastIndexOf(0, cell - 1) - 1;
}

/** Applies each preference in turn, unless it would leave nothing. */
function narrow(cells: number[], ...preferences: ((cell: number) => boolean)[]): number[] {
  return preferences.reduce((left, prefer) => (left.some(prefer) ? left.filter(prefer) : left), cells);
}
