import type { VNode } from 'preact';
import { whyAnyBeaten } from '../../engine/index.js';
import type { Game } from '../api/types.js';
import { words } from '../ui/say.js';

/** Says why a seat that reached the goal first was beaten, if one was. */
export function Surprise({ game: { seats, yourSeats } }: { game: Game }): VNode | null {
  const names = seats.map(({ name }) => name);
  const why = whyAnyBeaten(seats, names, yourSeats);
  return why.length > 0 ? <p>{words.sayAll(why)}</p> : null;
}
