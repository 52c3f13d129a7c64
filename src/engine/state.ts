import type { Rules } from './rules.js';

export const END_REASONS = ['finish', 'last-seat', 'host', 'abandoned', 'turn-limit'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Piece {
  readonly cell: number;
  readonly status: 'playing' | 'finished' | 'left';
  /** In rounds, null at the goal too, while the seat can be beaten or once it has been. */
  readonly place: number | null;
  readonly skipTurns: number;
  /** Deadlines missed and skipped since the seat last threw. */
  readonly misses: number;
  /** Only in rounds: the turns that the seat has had, skipped ones included. */
  readonly turns?: number;
  /** Only in rounds: the number in the game of the seat's latest turn, or 0. */
  readonly lastTurn?: number;
  /** Only in rounds, once the seat has a place: the number of the turn that settled it. */
  readonly placedAt?: number;
}

export interface GameState {
  /** One for each seat. */
  readonly pieces: readonly Piece[];
  /** In rounds, the first of the seats that owe a turn. Null once the game is over. */
  readonly currentSeat: number | null;
  readonly nextTurn: number;
  /** Throws made so far, by all seats. */
  readonly throws: number;
  readonly endReason: EndReason | null;
}

export function initialState(rules: Rules, seatCount: number): GameState {
  const piece: Piece = { cell: rules.startCell, status: 'playing', place: null, skipTurns: 0, misses: 0 };
  return {
    pieces: new Array<Piece>(seatCount).fill(
      rules.turnsPerRound ? { ...piece, turns: 0, lastTurn: 0 } : piece,
    ),
    currentSeat: 0,
    nextTurn: 1,
    throws: 0,
    endReason: null,
  };
}

export function statusOf({ endReason }: GameState): 'active' | 'finished' | 'aborted' {
  if (endReason === null) return 'active';
  return endReason === 'finish' || endReason === 'last-seat' ? 'finished' : 'aborted';
}

export function winnerOf({ pieces }: GameState): number | null {
  const seat = pieces.findIndex(({ place }) => place === 1);
  return seat < 0 ? null : seat;
}

export function nextPlace(pieces: readonly Piece[]): number {
  return pieces.filter(({ place }) => place !== null).length + 1;
}

export function isPlaying({ status }: Piece): boolean {
  return status === 'playing';
}
