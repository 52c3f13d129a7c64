import type { Game } from '../api/types.js';
import { guestsHere } from '../browser/saved-games.js';

/** A game that was read with a player's token. A host may play every guest, but only those at this screen are "you". */
export function seenFromThisScreen(game: Game): Game {
  const here = guestsHere(game.id);
  const yourSeats = game.yourSeats.filter((seat) => game.seats[seat].kind !== 'guest' || here.includes(seat));
  return { ...game, yourSeats };
}

/** The seat that the reader can roll for now. */
export function seatToRoll({ awaitedSeats, yourSeats }: Game): number | null {
  return awaitedSeats.find((seat) => yourSeats.includes(seat)) ?? null;
}

/** The reader's seat, if it has yet to accept. */
export function invitedSeat({ status, seats, yourSeats }: Game): number | null {
  return status === 'waiting' ? (yourSeats.find((seat) => seats[seat].status === 'invited') ?? null) : null;
}
