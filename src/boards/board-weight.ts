import type { Board, Setup, Track } from '../engine/index.js';

type Weighed = Track & Pick<Setup, 'dice'> & Pick<Board, 'labels'>;

/** Roughly how much room a board takes, counted in the items of its lists. */
export function weightOf({ jumps, specials, deck, labels, dice }: Weighed): number {
  return 20 + jumps.length + specials.length + deck.length + labels.length + (dice.script?.length ?? 0);
}
