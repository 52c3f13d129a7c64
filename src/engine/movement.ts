import { kindOf, type Push, type Setup, type Special, type Track, type TrackJump } from './board.js';
import type { Effect } from './effects.js';
import type { Rules } from './rules.js';

/*
 * The one movement rule: `step`, then `land` unless the piece stayed.
 * Play, winnability, analysis and the verifier all go through these two.
 */

export interface Step {
  /** Null when the piece stays where it is. */
  readonly landedCell: number | null;
  readonly effect: Effect | null;
}

export function step(rules: Rules, cell: number, roll: number): Step {
  if (cell === 0 && rules.entryRolls.length > 0) {
    return rules.entryRolls.includes(roll)
      ? { landedCell: 1, effect: { type: 'enter', to: 1 } }
      : { landedCell: null, effect: { type: 'no-entry' } };
  }

  const goal = rules.winningCell;
  if (cell + roll <= goal) return { landedCell: cell + roll, effect: null };
  switch (rules.overshoot) {
    case 'stay':
      return { landedCell: null, effect: { type: 'overshoot', needed: goal - cell } };
    case 'win':
      return { landedCell: goal, effect: null };
    case 'bounce': {
      const to = Math.max(1, 2 * goal - (cell + roll));
      return { landedCell: to, effect: { type: 'bounce', from: goal, to } };
    }
  }
}

/** What the board did to a piece that landed on it. */
export interface Landing {
  toCell: number;
  skipTurns: number;
  card: number | null;
  readonly effects: Effect[];
}

/** `drawCard` gives an index into the deck, and is called only on a card cell. */
export function land(setup: Setup, landedCell: number, drawCard: () => number): Landing {
  const landing: Landing = { toCell: landedCell, skipTurns: 0, card: null, effects: [] };
  const goal = setup.rules.winningCell;
  for (const apply of LANDING_RULES) {
    if (landing.toCell !== goal) apply(landing, setup, drawCard);
  }
  if (landing.toCell === goal) landing.skipTurns = 0;
  if (landing.skipTurns > 0) landing.effects.push({ type: 'hold', turns: landing.skipTurns });
  return landing;
}

/** Every way that landing on a cell can go, all equally likely: one for each card, or just one. */
export function landings(setup: Setup, landedCell: number): Landing[] {
  const first = land(setup, landedCell, () => 0);
  return first.card === null
    ? [first]
    : setup.board.deck.map((_, card) => land(setup, landedCell, () => card));
}

type LandingRule = (landing: Landing, setup: Setup, drawCard: () => number) => void;

const applySpecial: LandingRule = (landing, { board, rules }, drawCard) => {
  const from = landing.toCell;
  const special = indexOf(board).specials.get(from);
  if (!special) return;

  const card = special.card ? drawCard() : null;
  const { move, skipTurns }: Push = card === null ? special : board.deck[card];
  const to = Math.min(Math.max(from + (move ?? 0), 1), rules.winningCell);
  landing.effects.push(
    card === null
      ? { type: 'special', from, to, move, skipTurns }
      : { type: 'card', card, from, to, move, skipTurns },
  );
  landing.toCell = to;
  landing.card = card;
  landing.skipTurns += skipTurns ?? 0;
};

const applyJumps: LandingRule = (landing, { board, rules }) => {
  const { jumps } = indexOf(board);
  do {
    const jump = jumps.get(landing.toCell);
    if (!jump) return;
    landing.toCell = Math.min(jump.to, rules.winningCell);
    landing.skipTurns += jump.skipTurns ?? 0;
    landing.effects.push({ type: kindOf(jump), from: jump.from, to: landing.toCell });
  } while (board.chains === 'follow' && landing.toCell !== rules.winningCell);
};

/** Applied in this order, each where the one before left the piece. */
const LANDING_RULES: readonly LandingRule[] = [applySpecial, applyJumps];

interface CellIndex {
  readonly jumps: ReadonlyMap<number, TrackJump>;
  readonly specials: ReadonlyMap<number, Special>;
}

const indexes = new WeakMap<Track, CellIndex>();

function indexOf(track: Track): CellIndex {
  let index = indexes.get(track);
  if (!index) {
    index = {
      jumps: new Map(track.jumps.map((jump) => [jump.from, jump])),
      specials: new Map(track.specials.map((special) => [special.cell, special])),
    };
    indexes.set(track, index);
  }
  return index;
}
