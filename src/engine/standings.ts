import { phrase, type Phrase } from '../words/index.js';
import { seatLabel, type NarrationContext } from './narration.js';
import { arrivalsOf, turnsHad, type Contender } from './rounds.js';
import type { Piece } from './state.js';

/** The seats, best first: by place, then those at the goal, then by cell, and last those who left. */
export function seatsByStanding(pieces: readonly Piece[]): number[] {
  const last = Number.MAX_SAFE_INTEGER;
  const keys = pieces.map((piece) => [
    piece.place ?? last,
    piece.status === 'finished' ? turnsHad(piece) : last,
    piece.status === 'left' ? last : -piece.cell,
  ]);
  return [...pieces.keys()].sort((a, b) => keys[a].map((key, at) => key - keys[b][at]).find(Boolean) ?? 0);
}

/** In rounds, why a seat ranks behind one that reached the goal after it. Empty if none did. */
export function whyBeaten(
  pieces: readonly Contender[],
  names: NarrationContext['names'],
  seat: number,
): Phrase[] {
  const arrivals = arrivalsOf(pieces);
  const rank = arrivals.findIndex((arrival) => arrival.seat === seat);
  const arrivedAt = (of: number): number => pieces[of].lastTurn ?? 0;
  const rival = arrivals.find((arrival, at) => at < rank && arrivedAt(arrival.seat) > arrivedAt(seat));
  if (!rival) return [];
  const { turns } = arrivals[rank];
  const pair = { name: seatLabel(names, seat), rival: seatLabel(names, rival.seat), turns };
  return [
    turns === rival.turns
      ? phrase('terms-beaten-on-tie', pair)
      : phrase('terms-beaten', { ...pair, rivalTurns: rival.turns }),
    phrase('terms-fewest-turns'),
  ];
}

/** Why one of the reader's seats, or else another, was beaten by one that reached the goal later. */
export function whyAnyBeaten(
  pieces: readonly Contender[],
  names: NarrationContext['names'],
  ownSeats: readonly number[] = [],
): Phrase[] {
  const reasons = [...ownSeats, ...pieces.keys()].map((seat) => whyBeaten(pieces, names, seat));
  return reasons.find((reason) => reason.length > 0) ?? [];
}
