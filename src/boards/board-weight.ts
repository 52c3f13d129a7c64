import type { Board, Setup, Track } from '../engine/index.js';

type Weighed = Track & Pick<Setup, 'dice'> & Pick<Board, 'labels'>;

/** Roughly how much room a board takes, counted in the items of its lists. */
export function weightOf({ jumps, specials, deck, labels, dice }: Weighed): number {
  const tasks = labels.reduce(
    (sum, { answers = [], choices = [] }) => sum + 1 + answers.length + choices.length,
    0,
  );
  return 20 + jumps.length + specials.length + deck.length + tasks + (dice.script?.length ?? 0);
}
