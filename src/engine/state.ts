import { LIMITS } from './limits.js';
import type { Rules } from './rules.js';
import type { Move, Turn } from './turn.js';

export const END_REASONS = ['finish', 'last-seat', 'host', 'abandoned', 'turn-limit'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface Piece {
  readonly cell: number;
  readonly status: 'playing' | 'finished' | 'left';
  readonly place: number | null;
  readonly skipTurns: number;
  /** Deadlines missed and skipped since the seat last threw. */
  readonly misses: number;
}

export interface GameState {
  /** One for each seat. */
  readonly pieces: readonly Piece[];
  /** Null once the game is over. */
  readonly currentSeat: number | null;
  readonly nextTurn: number;
  /** Throws made so far, by all seats. */
  readonly throws: number;
  readonly endReason: EndReason | null;
}

export function initialState(rules: Rules, seatCount: number): GameState {
  const piece: Piece = { cell: rules.startCell, status: 'playing', place: null, skipTurns: 0, misses: 0 };
  return {
    pieces: new Array<Piece>(seatCount).fill(piece),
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

/** The state after a turn. Decides nothing: a replay is a fold of this over the stored turns. */
export function applyTurn(rules: Rules, state: GameState, turn: Turn): GameState {
  const pieces = turn.seat === null ? [...state.pieces] : piecesAfter(state.pieces, turn.seat, turn);
  const throws = state.throws + turn.moves.length;
  const endReason = endReasonAfter(rules, pieces, turn, throws);

  if (endReason === 'last-seat') {
    const last = pieces.findIndex(isPlaying);
    pieces[last] = { ...pieces[last], status: 'finished', place: nextPlace(pieces) };
  }

  let currentSeat = endReason ? null : state.currentSeat;
  if (currentSeat !== null && currentSeat === turn.seat) currentSeat = seatAfter(pieces, currentSeat);
  return { pieces, currentSeat, nextTurn: turn.number + 1, throws, endReason };
}

export function applyMove(before: readonly Piece[], seat: number, move: Move): Piece[] {
  const pieces = [...before];
  const change = (index: number, changes: Partial<Piece>): void => {
    pieces[index] = { ...pieces[index], ...changes };
  };

  change(seat, { cell: move.toCell, misses: 0 });
  for (const effect of move.effects) {
    if (effect.type === 'hold') change(seat, { skipTurns: pieces[seat].skipTurns + effect.turns });
    if (effect.type === 'finish') change(seat, { status: 'finished', place: effect.place });
    if (effect.type === 'capture') change(effect.seat, { cell: effect.to });
    if (effect.type === 'bonus-limit')
      for (const other of effect.restored) change(other.seat, { cell: other.to });
  }
  return pieces;
}

function piecesAfter(before: readonly Piece[], seat: number, turn: Turn): Piece[] {
  let pieces = [...before];
  const piece = before[seat];
  if (turn.kind === 'roll') for (const move of turn.moves) pieces = applyMove(pieces, seat, move);
  else if (turn.kind !== 'skip') pieces[seat] = { ...piece, status: 'left', skipTurns: 0 };
  else if (turn.playedBy === 'deadline') pieces[seat] = { ...piece, misses: piece.misses + 1 };
  else pieces[seat] = { ...piece, skipTurns: piece.skipTurns - 1 };
  return pieces;
}

function endReasonAfter(
  rules: Rules,
  pieces: readonly Piece[],
  turn: Turn,
  throws: number,
): EndReason | null {
  const alone = pieces.length === 1;
  const playing = pieces.filter(isPlaying).length;
  if ((alone || rules.playUntil === 'first') && pieces.some(({ status }) => status === 'finished'))
    return 'finish';
  if (!alone && playing === 1) return 'last-seat';
  if (turn.kind === 'abort') return 'host';
  if (playing === 0) return 'abandoned';
  return Math.max(throws, turn.number) >= LIMITS.gameLength ? 'turn-limit' : null;
}

function seatAfter(pieces: readonly Piece[], seat: number): number {
  const later = pieces.findIndex((piece, index) => index > seat && isPlaying(piece));
  return later >= 0 ? later : pieces.findIndex(isPlaying);
}

function isPlaying({ status }: Piece): boolean {
  return status === 'playing';
}
