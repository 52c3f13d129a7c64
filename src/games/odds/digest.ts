import { luckAfter, noLuckYet, type SeatLuck } from '../../analysis/index.js';
import { applyTurn, initialState, type GameState, type Setup, type Turn } from '../../engine/index.js';
import { decideAgain, type SealedTurn } from '../../record/index.js';

export const MOST_POINTS = 500;

/** A summary of a game's turns so far, for its odds. Its size is bounded, however long the game. */
export interface Digest {
  readonly state: GameState;
  readonly seats: SeatLuck[];
  /** The states after turn 0, `step`, 2 × `step`, … */
  readonly samples: readonly GameState[];
  readonly step: number;
}

export function emptyDigest({ rules, dice }: Setup, seatCount: number): Digest {
  const state = initialState(rules, seatCount);
  return { state, seats: noLuckYet(dice, seatCount), samples: [state], step: 1 };
}

/**
 * Takes in the turns that come next, up to the first that the rules do not bear out: rows that were edited could
 * lead to a state that no game has. The digest that is given stays as it is.
 */
export function withTurns(setup: Setup, digest: Digest, stored: readonly SealedTurn[]): Digest {
  let { state, step } = digest;
  let samples = [...digest.samples];
  const turns: Turn[] = [];

  for (const given of stored) {
    const turn = decideAgain(setup, state, given);
    if ('refused' in turn || turn.number !== given.number || turn.toCell !== given.toCell) break;
    turns.push(turn);
    state = applyTurn(setup.rules, state, turn);
    // One place is kept free for the latest state.
    if (turn.number % step !== 0 || samples.push(state) < MOST_POINTS) continue;
    samples = samples.filter((_, index) => index % 2 === 0);
    step *= 2;
  }
  return { state, seats: luckAfter(digest.seats, turns), samples, step };
}

/** The samples and the latest state, at most `MOST_POINTS` in all. */
export function pointsOf({ samples, state }: Digest): readonly GameState[] {
  return samples.at(-1) === state ? samples : [...samples, state];
}
