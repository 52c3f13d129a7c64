import { seatsToPlay, type Action } from '../../engine/index.js';
import type { Game } from './game.js';

/* Whom a game waits for: a person, or the server. */

/** The seats that a person must play now, in seat order. */
export function awaitedSeatsOf(game: Game): number[] {
  return owingSeats(game).filter((seat) => !automaticActionOf(game, seat));
}

/** The seats whose next turn is the server's to play, in seat order. */
export function automaticSeatsOf(game: Game): number[] {
  return owingSeats(game).filter((seat) => automaticActionOf(game, seat));
}

/** What the server does for a seat that owes a turn; null if that is up to a person. */
export function automaticActionOf({ state, seats }: Game, seat: number): Action | null {
  if (state.pieces[seat].skipTurns > 0) return { kind: 'skip', seat, playedBy: 'server' };
  if (seats[seat].kind === 'bot') return { kind: 'roll', seat, playedBy: 'bot' };
  return seats[seat].autopilot ? { kind: 'roll', seat, playedBy: 'autopilot' } : null;
}

/** The awaited seats that the deadline runs against. */
export function timedSeatsOf(game: Game): number[] {
  return awaitedSeatsOf(game).filter((seat) => !game.seats[seat].spared);
}

export function dueAtOf(game: Game): Date | null {
  return game.deadline && timedSeatsOf(game).length > 0 ? game.promisedAt : null;
}

/** For a game of rounds: whether the seat has had the turn of this number, or a later one. */
export function hasPlayedSince({ state }: Game, seat: number, turnNumber: number): boolean {
  return (state.pieces[seat].lastTurn ?? 0) >= Math.max(1, turnNumber);
}

function owingSeats({ status, rules, state }: Game): number[] {
  return status === 'active' ? seatsToPlay(rules, state) : [];
}
