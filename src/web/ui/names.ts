import type { Game } from '../api/types.js';

/** The blocks of Unicode whose letters run from right to left: Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that keeps its own direction, so that it cannot turn round the sentence that it stands in. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** A sentence that the server wrote, such as a turn's text, with each of the game's names isolated. */
export function withNamesIsolated(text: string, { seats }: Pick<Game, 'seats'>): string {
  const names = seats.flatMap(({ name }) => (name && RIGHT_TO_LEFT.test(name) ? [name] : []));
  if (names.length === 0) return text;
  // The longest name goes first, since a shorter one may be a part of it.
  const patterns = names
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return text.replace(new RegExp(patterns.join('|'), 'g'), isolated);
}
