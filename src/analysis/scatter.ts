import { throwOutcomes, type JumpInput, type JumpKind, type Setup } from '../engine/index.js';
import { endRange, freeCells, placeJump, usualRows, type Site } from './placement.js';

/** Cells too near the goal for any roll. A piece that rested there would be stuck, so jumps start on them. */
export function stickingCells({ rules, dice }: Setup): number[] {
  if (rules.overshoot !== 'stay') return [];
  const [{ roll: lowestRoll }] = throwOutcomes(dice, rules);
  return Array.from({ length: lowestRoll - 1 }, (_, index) => rules.winningCell - 1 - index);
}

/** The cells that jumps of these kinds may start on, leaving the outermost for them to end on. */
export function roomFor(site: Site, jumps: readonly JumpInput[], kinds: readonly JumpKind[]): number[] {
  const { lowest, highest } = endRange(site);
  const kept = [kinds.includes('snake') && lowest, kinds.includes('ladder') && highest];
  return freeCells(site, jumps).filter((cell) => !kept.includes(cell));
}

/** Adds one jump for each of `kinds` to those that are given; null if they did not all fit. */
export function scatter(
  site: Site,
  given: readonly JumpInput[],
  kinds: readonly JumpKind[],
  sticking: readonly number[],
): JumpInput[] | null {
  const jumps = [...given];
  const room = new Set(roomFor(site, given, kinds));
  const urgent = sticking.filter((cell) => room.has(cell));

  // Long jumps go first, while there is space for them; but cells where a piece would be stuck need snakes.
  const waiting = kinds
    .map((kind) => ({ kind, rows: usualRows(site, kind) }))
    .sort((a, b) => b.rows - a.rows);
  while (waiting.length > 0) {
    const start = urgent.shift();
    const next = start === undefined ? 0 : waiting.findIndex(({ kind }) => kind === 'snake');
    const [wish] = waiting.splice(next, 1);
    // On a crowded board jumps share their ends, to leave a start for each that is still to come.
    const hasSpare = room.size - 2 >= waiting.length;
    const jump = placeJump(site, jumps, {
      ...wish,
      starts: start === undefined ? [...room] : [start],
      mayEndOn: (cell) => !urgent.includes(cell) && (hasSpare || !room.has(cell)),
    });
    if (!jump) return null;
    jumps.push(jump);
    room.delete(jump.from);
    room.delete(jump.to);
  }
  return jumps;
}
