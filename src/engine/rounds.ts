import type { Rules } from './rules.js';
import { isPlaying, type GameState, type Piece } from './state.js';

/*
 * Who may play, and who gets which place. In rounds both follow from the number of turns that each seat has
 * had, and never from the order of play, so the same throws give the same places as in strict rotation.
 */

type Pieces = readonly Piece[];

/** A piece, or a seat as the API shows it. */
export type Contender = Pick<Piece, 'turns' | 'lastTurn'> & { readonly status: string };

/** A seat that reached the goal, and the number of turns that it took. */
export interface Arrival {
  readonly seat: number;
  readonly turns: number;
}

/** All the seats that owe a turn now, in seat order. In rotation that is the current seat alone. */
export function seatsToPlay(rules: Rules, state: GameState): number[] {
  return turnsOwedBySeat(rules, state).flatMap((owed, seat) => (owed > 0 ? [seat] : []));
}

/** The turns that a seat has yet to have in this round, those that it must skip included. */
export function turnsOwed(rules: Rules, state: GameState, seat: number): number {
  return turnsOwedBySeat(rules, state)[seat] ?? 0;
}

/** Counted from 1, and null in rotation. A game that is over stays in the last round that had a turn. */
export function roundOf(rules: Rules, { pieces, endReason }: GameState): number | null {
  const { turnsPerRound } = rules;
  if (!turnsPerRound) return null;
  if (endReason) return Math.ceil(Math.max(1, ...pieces.map(turnsHad)) / turnsPerRound);
  return roundInPlay(turnsPerRound, pieces, turnAllowances(rules, pieces));
}

/** Whether a seat has first place or could yet get it, going by turn counts and not by the board. */
export function canStillWin(rules: Rules, { pieces, endReason }: GameState, seat: number): boolean {
  const piece = pieces[seat];
  if (endReason || pieces.some(({ place }) => place === 1)) return piece.place === 1;
  const leader = rules.turnsPerRound ? arrivalsOf(pieces).at(0) : undefined;
  return leader ? seat === leader.seat || catchersOf(pieces, leader).includes(seat) : isPlaying(piece);
}

export function turnsHad(piece: Contender): number {
  return piece.turns ?? 0;
}

/** The seats at the goal, best first: by the turns that they took, then by seat. */
export function arrivalsOf(pieces: readonly Contender[]): Arrival[] {
  return pieces
    .flatMap((piece, seat) => (piece.status === 'finished' ? [{ seat, turns: turnsHad(piece) }] : []))
    .sort((a, b) => a.turns - b.turns);
}

/** The seats in play that have had few enough turns to beat an arrival. */
export function catchersOf(pieces: Pieces, arrival: Arrival): number[] {
  return pieces.flatMap((piece, seat) =>
    seat !== arrival.seat && isPlaying(piece) && turnsHad(piece) < lastTurnToBeat(arrival, seat)
      ? [seat]
      : [],
  );
}

export function lastTurnToBeat(arrival: Arrival, seat: number): number {
  return seat < arrival.seat ? arrival.turns : arrival.turns - 1;
}

function turnsOwedBySeat(rules: Rules, { pieces, currentSeat, endReason }: GameState): number[] {
  const { turnsPerRound } = rules;
  if (!turnsPerRound || endReason) return pieces.map((_, seat) => (seat === currentSeat ? 1 : 0));

  const allowances = turnAllowances(rules, pieces);
  const dueByNow = roundInPlay(turnsPerRound, pieces, allowances) * turnsPerRound;
  return pieces.map((piece, seat) => Math.max(0, Math.min(dueByNow, allowances[seat]) - turnsHad(piece)));
}

function roundInPlay(turnsPerRound: number, pieces: Pieces, allowances: readonly number[]): number {
  const unfinished = pieces.map(turnsHad).filter((turns, seat) => turns < allowances[seat]);
  return Math.floor(Math.min(...unfinished) / turnsPerRound) + 1;
}

/** The most turns that each seat can have in the whole game: no more than could change a place that matters. */
function turnAllowances({ playUntil }: Rules, pieces: Pieces): number[] {
  const staying = pieces.filter(({ status }) => status !== 'left').length;
  const lastPlaceThatMatters = playUntil === 'first' ? 1 : Math.max(1, staying - 1);
  const holder = arrivalsOf(pieces).at(lastPlaceThatMatters - 1);
  return pieces.map((piece, seat) => {
    if (!isPlaying(piece)) return 0;
    return holder ? lastTurnToBeat(holder, seat) : Infinity;
  });
}
