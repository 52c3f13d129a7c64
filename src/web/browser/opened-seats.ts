import { recall, remember } from './storage.js';

/** A seat whose link was opened on this device. */
export interface OpenedSeat {
  readonly gameId: string;
  readonly token: string;
  /** Whether its seat in the game's rematch has been asked for already. */
  readonly followed?: boolean;
}

/** The home page reads the game of each, so the oldest are let go. */
const MOST_KEPT = 50;

/** The latest first. */
export function openedSeats(): OpenedSeat[] {
  return recall<OpenedSeat[]>('seats') ?? [];
}

export function keepSeat(seat: OpenedSeat): void {
  remember('seats', [seat, ...seatsOtherThan(seat)].slice(0, MOST_KEPT));
}

export function forgetSeat(seat: OpenedSeat): void {
  remember('seats', seatsOtherThan(seat));
}

function seatsOtherThan({ token }: OpenedSeat): OpenedSeat[] {
  return openedSeats().filter((other) => other.token !== token);
}
