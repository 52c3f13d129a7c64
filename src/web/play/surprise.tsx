import type { VNode } from 'preact';
import { whyAnyBeaten } from '../../engine/index.js';
import type { Game } from '../api/types.js';
import { words } from '../ui/say.js';

/** Why a seat that reached the goal first was beaten. Empty if none was. */
export function whyBeatenHere({ seats, yourSeats }: Game): string {
  const names = seats.map(({ name }) => name);
  return words.sayAll(whyAnyBeaten(seats, names, yourSeats));
}

export function Surprise({ game }: { game: Game }): VNode | null {
  const why = whyBeatenHere(game);
  return why ? <p>{why}</p> : null;
}
