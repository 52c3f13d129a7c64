import type { Game, Seat } from '../games/index.js';

/** The player who is told of a seat's turns: whoever sits there or, for a guest, the host. */
export function playerBehind({ hostId }: Game, { kind, playerId }: Seat): string | null {
  return kind === 'guest' ? hostId : playerId;
}

/** Those who host the game, sit in it or are invited to it. */
export function playersOf({ hostId, seats }: Game): string[] {
  return [...new Set([hostId, ...seats.map(({ playerId }) => playerId)])].filter((id) => id !== null);
}
