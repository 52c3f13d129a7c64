import type { Setup } from './board.js';
import type { ThrowOutcome } from './dice.js';
import { landings, step } from './movement.js';
import { bonusEnding } from './rules.js';

/** A set of cells, one bit each, which keeps the search quick for the widest dice on the largest board. */
export type Cells = bigint;

/** Where one throw can take a piece from each cell. */
export interface Throws {
  /** The most that one turn can have. */
  readonly throwsInTurn: number;
  /** By cell: where a throw that ends the turn can lead. */
  readonly ending: Cells[];
  /** By cell: where a throw that earns another can lead. */
  readonly continuing: Cells[];
  /** By cell: where the last throw that a turn allows can lead. */
  readonly last: Cells[];
}

export const only = (cell: number): Cells => 1n << BigInt(cell);

/** `heldAt` gives the bit for a piece that has turns to skip, for a search that must count them. */
export function throwsOf(
  setup: Setup,
  outcomes: readonly ThrowOutcome[],
  heldAt: (cell: number, skipTurns: number) => Cells = only,
): Throws {
  const { rules } = setup;
  const goal = rules.winningCell;
  const afterLanding = Array.from({ length: goal + 1 }, (_, cell) => {
    let stopped = 0n;
    let free = 0n;
    for (const { toCell, skipTurns } of landings(setup, cell)) {
      if (toCell === goal || skipTurns > 0) stopped |= heldAt(toCell, skipTurns);
      else free |= only(toCell);
    }
    return { stopped, free, any: stopped | free };
  });

  const throwsInTurn = outcomes.some(({ bonus }) => bonus) ? rules.bonusLimit : 1;
  const throws: Throws = { throwsInTurn, ending: [], continuing: [], last: [] };
  for (let cell = 0; cell <= goal; cell++) {
    const stayed = { stopped: 0n, free: only(cell), any: only(cell) };
    let plain = 0n;
    let stopped = 0n;
    let free = 0n;
    for (const { roll, bonus } of cell === goal ? [] : outcomes) {
      const { landedCell } = step(rules, cell, roll);
      const to = landedCell === null ? stayed : afterLanding[landedCell];
      if (bonus) {
        stopped |= to.stopped;
        free |= to.free;
      } else plain |= to.any;
    }

    // A forfeited turn ends where it began, so it leads nowhere new.
    const atLimit = { 'end-turn': stopped | free, 'forfeit-turn': 0n, restart: only(rules.startCell) };
    const ending = stopped | free ? bonusEnding(rules, rules.bonusLimit) : null;
    throws.ending.push(plain | stopped);
    throws.continuing.push(free);
    throws.last.push(plain | (ending ? atLimit[ending] : 0n));
  }
  return throws;
}
