import { seatName } from '../../engine/index.js';
import { isolated, listed } from '../../words/index.js';
import type { Game, Turn } from '../api/types.js';
import { withNamesIsolated } from './names.js';
import { invitedSeat, seatToRoll } from './this-screen.js';

const PLACE_ENDINGS: Partial<Record<number, string>> = { 1: 'st', 2: 'nd', 3: 'rd' };

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "2nd". A game has too few seats for a 21st. */
export function ordinal(place: number): string {
  return `${place}${PLACE_ENDINGS[place] ?? 'th'}`;
}

/** "Sat 2 Jan, 14:30", in this device's time zone. */
export function dayAndTime(time: string): string {
  return new Date(time).toLocaleString('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

export function nameAt({ seats }: Game, seat: number): string {
  const names = seats.map(({ name }) => name);
  return seats[seat].kind === 'open' ? 'Open seat' : isolated(seatName(names, seat));
}

/** "Ada, Ben and 3 others". */
export function fewNames(names: readonly string[]): string {
  return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names);
}

export function titleOf({ name, seats }: Game): string {
  if (name) return isolated(name);
  const names = seats.flatMap((seat) => seat.name ?? []).map(isolated);
  if (names.length === 0) return 'Snakes and Ladders';
  return names.length === 1 ? `${names[0]}’s game` : fewNames(names);
}

/** A turn as the page tells it. */
export function textOf({ seat, text }: Turn, game: Game): string {
  const wasEmpty = seat !== null && game.seats[seat].kind === 'open';
  return wasEmpty ? 'The game started with a seat that nobody took.' : withNamesIsolated(text, game);
}

/** Where a game stands, for the people at this screen. */
export function headlineOf(game: Game): string {
  if (game.status === 'waiting')
    return invitedSeat(game) === null ? 'Waiting for players' : 'You are invited';
  if (game.endReason) return resultOf(game);
  const toRoll = seatToRoll(game);
  if (toRoll !== null) return `Your turn, ${nameAt(game, toRoll)}`;
  return ownOutcome(game) ?? waitingFor(game);
}

export function waitingFor(game: Game): string {
  const names = game.awaitedSeats.map((seat) => nameAt(game, seat));
  return names.length > 0 ? `Waiting for ${fewNames(names)}` : 'The computer is rolling';
}

/** For a reader who has no more turns in a game that goes on. */
export function ownOutcome(game: Game): string | null {
  const own = game.yourSeats.map((seat) => game.seats[seat]);
  if (own.length === 0 || own.some(({ status }) => status === 'playing')) return null;
  if (own.length > 1) return 'Nobody here has a turn left';
  const [{ status, place }] = own;
  if (status === 'left') return 'You are out of this game';
  if (place === null) return 'You reached the goal';
  return place === 1 ? resultOf(game) : `You came ${ordinal(place)}`;
}

function resultOf(game: Game): string {
  const { winnerSeat, yourSeats } = game;
  if (winnerSeat === null) return 'This game was stopped';
  const name = nameAt(game, winnerSeat);
  // On a shared screen "you" could be anyone.
  return yourSeats.length === 1 && yourSeats[0] === winnerSeat ? `You won, ${name}!` : `${name} won`;
}
