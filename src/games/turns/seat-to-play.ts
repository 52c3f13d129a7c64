import type { Caller } from '../../access/index.js';
import { seatsToPlay } from '../../engine/index.js';
import { phrase, type Cause } from '../../words/index.js';
import { awaitedSeatsOf, hasPlayedSince } from '../model/awaited.js';
import { conflict } from '../model/conflicts.js';
import type { Game } from '../model/game.js';
import { requireHostsGuest } from '../model/rights.js';
import type { PlayTurnDto } from './turn.dto.js';

/** Picks the seat that a request plays, of the `seats` that it could mean, or throws why it plays none. */
export function seatToPlay(
  game: Game,
  caller: Caller,
  seats: readonly number[],
  { expectedTurn, onBehalf }: PlayTurnDto,
): number {
  const staleness = expectedTurn !== undefined && whyStale(game, seats, expectedTurn);
  if (staleness) throw conflict(game, 'stale-turn', staleness, caller);

  const owing = seatsToPlay(game.rules, game.state);
  const seat =
    seats.length === 1
      ? seats[0]
      : ([...awaitedSeatsOf(game), ...owing].find((due) => seats.includes(due)) ?? seats[0]);
  if (game.rules.turnsPerRound && !owing.includes(seat))
    throw conflict(game, 'not-your-turn', phrase('no-turn-owed', { seat }), caller);
  if (onBehalf) requireHostsGuest(game, caller, seat);
  return seat;
}

/** In rounds the other seats move `nextTurn` on at any moment, so only the caller's own turns make a request stale. */
function whyStale(game: Game, seats: readonly number[], expected: number): Cause | null {
  const { nextTurn } = game.state;
  if (game.rules.turnsPerRound && expected <= nextTurn) {
    const played = seats.find((seat) => hasPlayedSince(game, seat, expected));
    return played === undefined ? null : phrase('seat-played-since', { expected, seat: played });
  }
  return expected === nextTurn ? null : phrase('other-turn-next', { expected, next: nextTurn });
}
