import type { Caller } from '../../access/index.js';
import { Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import type { Game, Seat } from './game.js';

/* Who may do what at a game. Each `require…` throws the 403. */

export function isHost({ hostId }: Game, caller: Caller | null): boolean {
  return caller?.kind === 'player' && caller.id === hostId;
}

export function requireHost(game: Game, caller: Caller): void {
  if (!isHost(game, caller)) throw new Problem('forbidden', phrase('host-only'));
}

/** The seat that is the caller's own: a player's, or else the first that was invited by an address they have proved. Nobody holds two. */
export function heldSeat(game: Game, caller: Caller | null): Seat | undefined {
  if (caller?.kind !== 'player') return caller?.gameId === game.id ? game.seats[caller.seat] : undefined;
  const own = game.seats.find(({ playerId }) => playerId === caller.id);
  return own ?? game.seats.find(({ email }) => email !== null && email === caller.provedEmail);
}

export function requireHeldSeat(game: Game, caller: Caller): Seat {
  const seat = heldSeat(game, caller);
  if (!seat) throw new Problem('forbidden', phrase('no-seat-held'));
  return seat;
}

/** The caller's own seat and, for the host, every guest's, and every seat of a manager's game. */
export function playedSeats(game: Game, caller: Caller | null): number[] {
  const held = heldSeat(game, caller);
  const hosts = isHost(game, caller);
  return game.seats
    .filter((seat) => seat === held || (hosts && (seat.kind === 'guest' || game.manager !== null)))
    .map(({ seat }) => seat);
}

/** The seats that the caller plays, which must be at least one and include `named` if that is given. */
export function requirePlayedSeats(game: Game, caller: Caller, named?: number): number[] {
  const seats = playedSeats(game, caller);
  if (seats.length === 0) throw new Problem('forbidden', phrase('no-seat-played'));
  if (named !== undefined && !seats.includes(named)) {
    throw new Problem('forbidden', phrase('seat-not-yours', { seat: named, seats: seats.join(', ') }));
  }
  return seats;
}

/** For a request that has `onBehalf`. This one is a 422. */
export function requireHostsGuest(game: Game, caller: Caller, seat: number): void {
  if (!isHost(game, caller) || game.seats[seat].kind !== 'guest')
    throw Problem.invalid('/onBehalf', phrase('on-behalf-of-guest-only'));
}

/** For a token that was good when its request came in. */
export function tokenEnded(): Problem {
  return new Problem('unauthenticated', phrase('token-ended'));
}
