import { seatName } from '../../engine/index.js';
import type { Game } from '../api/types.js';
import { listed } from '../../words/index.js';
import { isolated } from './names.js';

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function nameAt({ seats }: Game, seat: number): string {
  const names = seats.map(({ name }) => name);
  return seats[seat].kind === 'open' ? 'Open seat' : isolated(seatName(names, seat));
}

export function titleOf({ name, seats }: Game): string {
  const names = seats.flatMap((seat) => seat.name ?? []).map(isolated);
  if (name || names.length === 0) return isolated(name ?? '') || 'Snakes and Ladders';
  if (names.length === 1) return `${names[0]}’s game`;
  return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names);
}

/** Where a game stands, for whoever holds the token that it was read with. */
export function headlineOf(game: Game): string {
  const { status, currentSeat, winnerSeat, yourSeats } = game;
  if (status === 'waiting') return invitedSeat(game) === null ? 'Waiting for players' : 'You are invited';
  if (currentSeat !== null) {
    const name = nameAt(game, currentSeat);
    return yourSeats.includes(currentSeat) ? `Your turn, ${name}` : `Waiting for ${name}`;
  }
  if (winnerSeat === null) return 'This game was stopped';
  const name = nameAt(game, winnerSeat);
  return yourSeats.includes(winnerSeat) ? `You won, ${name}!` : `${name} won`;
}

/** The reader's seat, if it has yet to accept. */
export function invitedSeat({ status, seats, yourSeats }: Game): number | null {
  return status === 'waiting' ? (yourSeats.find((seat) => seats[seat].status === 'invited') ?? null) : null;
}

export function isMyTurn({ currentSeat, yourSeats }: Game): boolean {
  return currentSeat !== null && yourSeats.includes(currentSeat);
}
