import { isolated } from '../../words/index.js';
import type { Game } from '../api/types.js';

/** A sentence that the server wrote, such as a turn's text, with each of the game's names isolated. */
export function withNamesIsolated(text: string, { seats }: Pick<Game, 'seats'>): string {
  const names = seats.flatMap(({ name }) => (name && isolated(name) !== name ? [name] : []));
  if (names.length === 0) return text;
  // The longest name goes first, since a shorter one may be a part of it.
  const patterns = names
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.replace(new RegExp(patterns.join('|'), 'g'), isolated);
}
