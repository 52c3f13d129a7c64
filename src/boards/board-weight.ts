import type { Setup, Track } from '../engine/index.js';

/** Roughly how much room a board takes, counted in the items of its lists. */
export function weightOf({ jumps, specials, deck, dice }: Track & Pick<Setup, 'dice'>): number {
  return 20 + jumps.length + specials.length + deck.length + (dice.script?.length ?? 0);
}
