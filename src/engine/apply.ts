import { LIMITS } from './limits.js';
import { arrivalsOf, catchersOf, seatsToPlay, turnsHad, type Arrival } from './rounds.js';
import type { Rules } from './rules.js';
import { isPlaying, nextPlace, type EndReason, type GameState, type Piece } from './state.js';
import type { Move, Turn } from './turn.js';

/** The state after a turn. Decides nothing: a replay is a fold of this over the stored turns. */
export function applyTurn(rules: Rules, state: GameState, turn: Turn): GameState {
  const pieces = turn.seat === null ? [...state.pieces] : piecesAfter(rules, state.pieces, turn.seat, turn);
  const throws = state.throws + turn.moves.length;
  const givePlace = (seat: number): void => {
    const piece: Piece = { ...pieces[seat], status: 'finished', place: nextPlace(pieces) };
    pieces[seat] = rules.turnsPerRound ? { ...piece, placedAt: turn.number } : piece;
  };

  for (const arrival of awaitingPlaces(rules, pieces)) {
    if (catchersOf(pieces, arrival).length === 0) givePlace(arrival.seat);
  }
  const endReason = endReasonAfter(rules, pieces, turn, throws);
  if (endReason === 'last-seat') givePlace(pieces.findIndex(isPlaying));
  else if (endReason) for (const { seat } of awaitingPlaces(rules, pieces)) givePlace(seat);

  const after = { pieces, currentSeat: state.currentSeat, nextTurn: turn.number + 1, throws, endReason };
  after.currentSeat = currentSeatAfter(rules, after, turn);
  return after;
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
    if (effect.type === 'goal') change(seat, { status: 'finished' });
    if (effect.type === 'capture') change(effect.seat, { cell: effect.to });
    if (effect.type === 'bonus-limit')
      for (const other of effect.restored) change(other.seat, { cell: other.to });
  }
  return pieces;
}

function piecesAfter({ turnsPerRound }: Rules, before: readonly Piece[], seat: number, turn: Turn): Piece[] {
  let pieces = [...before];
  const piece = before[seat];
  const leaves = turn.kind !== 'roll' && turn.kind !== 'skip';
  const turns = turnsHad(piece) + (leaves ? 0 : 1);
  // A round's skipped turns are one miss, so only the last of them counts.
  const misses = piece.misses + (turnsPerRound && turns % turnsPerRound !== 0 ? 0 : 1);

  if (turn.kind === 'roll') for (const move of turn.moves) pieces = applyMove(pieces, seat, move);
  else if (leaves) pieces[seat] = { ...piece, status: 'left', skipTurns: 0 };
  else if (turn.playedBy === 'deadline') pieces[seat] = { ...piece, misses };
  else pieces[seat] = { ...piece, skipTurns: piece.skipTurns - 1 };

  if (turnsPerRound) pieces[seat] = { ...pieces[seat], turns, lastTurn: turn.number };
  return pieces;
}

/** Best first. Under `playUntil: first` only the best arrival gets a place, as in rotation. */
function awaitingPlaces({ turnsPerRound, playUntil }: Rules, pieces: readonly Piece[]): Arrival[] {
  if (!turnsPerRound) return [];
  return arrivalsOf(pieces)
    .slice(0, playUntil === 'first' ? 1 : undefined)
    .filter(({ seat }) => pieces[seat].place === null);
}

function endReasonAfter(
  rules: Rules,
  pieces: readonly Piece[],
  turn: Turn,
  throws: number,
): EndReason | null {
  const playing = pieces.filter(isPlaying).length;
  const hasWinner = pieces.some(({ place }) => place === 1);
  if (hasWinner && (rules.playUntil === 'first' || playing === 0)) return 'finish';
  if (pieces.length > 1 && playing === 1 && awaitingPlaces(rules, pieces).length === 0) return 'last-seat';
  if (turn.kind === 'abort') return 'host';
  if (playing === 0) return 'abandoned';
  return Math.max(throws, turn.number) >= LIMITS.gameLength ? 'turn-limit' : null;
}

function currentSeatAfter(rules: Rules, state: GameState, turn: Turn): number | null {
  const { pieces, currentSeat, endReason } = state;
  if (endReason) return null;
  if (rules.turnsPerRound) return seatsToPlay(rules, state)[0];
  if (currentSeat === null || currentSeat !== turn.seat) return currentSeat;
  const later = pieces.findIndex((piece, seat) => seat > currentSeat && isPlaying(piece));
  return later >= 0 ? later : pieces.findIndex(isPlaying);
}
