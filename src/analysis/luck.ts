import type { Dice, Turn } from '../engine/index.js';

/** What a seat has thrown and met. */
export interface SeatLuck {
  readonly seat: number;
  throws: number;
  readonly faceCounts: number[];
  snakes: number;
  ladders: number;
}

export function noLuckYet({ faces }: Dice, seatCount: number): SeatLuck[] {
  return Array.from({ length: seatCount }, (_, seat) => {
    return { seat, throws: 0, faceCounts: new Array<number>(faces).fill(0), snakes: 0, ladders: 0 };
  });
}

/** Counts more turns, and leaves `before` as it is. */
export function luckAfter(before: readonly SeatLuck[], turns: readonly Turn[]): SeatLuck[] {
  const seats = before.map((luck) => ({ ...luck, faceCounts: [...luck.faceCounts] }));
  for (const { seat, moves } of turns) {
    if (seat === null) continue;
    const luck = seats[seat];
    for (const { dice, effects } of moves) {
      luck.throws++;
      for (const face of dice) luck.faceCounts[face - 1]++;
      for (const { type } of effects) {
        if (type === 'snake') luck.snakes++;
        if (type === 'ladder') luck.ladders++;
      }
    }
  }
  return seats;
}
