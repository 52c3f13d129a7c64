import { about, answer, api, bearer } from '../api/client.js';
import type { Game, Seat, Turn } from '../api/types.js';

/** A game as this screen sees it, and the tokens that it acts with. */
export interface Visit {
  /** Its `yourSeats` are those played at this screen. */
  readonly game: Game;
  /** Plays those seats. Null for someone who only watches. */
  readonly token: string | null;
  /** Whether `token` is a seat's own, from the link. */
  readonly byLink: boolean;
  /** Null unless the host is signed in here. */
  readonly hostToken: string | null;
}

/** What the parts of the play page share. */
export interface Table extends Visit {
  /** Brings the page up to date. */
  readonly refresh: () => Promise<void>;
  readonly tell: (turn: Turn) => string;
}

/** The options of a request about one seat. */
export function aboutSeat(
  { id }: Game,
  seat: number,
  token: string | null,
): { params: { path: { id: string; seat: number } }; headers: Record<string, string> } {
  return { params: { path: { id, seat } }, headers: bearer(token) };
}

/** A seat that is not played at this screen is a guest whom the host takes out. */
export function resign({ id, yourSeats }: Game, seat: number, token: string | null): Promise<Game> {
  return answer(
    api.POST('/games/{id}/resign', {
      ...about(id, token),
      body: { seat, onBehalf: !yourSeats.includes(seat) },
    }),
  );
}

/** Before the start this opens the seat. After it, it erases the seat's name and address. */
export function clearSeat(game: Game, seat: number, token: string | null): Promise<unknown> {
  return answer(api.DELETE('/games/{id}/seats/{seat}', aboutSeat(game, seat, token)));
}

/** For a part of the page that is about one seat. */
export interface SeatProps {
  readonly table: Table;
  readonly seat: Seat;
}
