import { bonusEnding, type Rules } from '../engine/index.js';
import type { Budget } from './budget.js';
import type { ThrowTable } from './throw-table.js';

interface Waypoint {
  readonly stop: number;
  /** Throws made so far in this turn. */
  readonly thrown: number;
  /** Whether the throw that led here earned a bonus. */
  readonly bonus: boolean;
  readonly previous: Waypoint | null;
}

/** The dice of a way to the goal in the fewest throws, given the best cards. The setup must be winnable. */
export function shortestRoute(rules: Rules, table: ThrowTable, budget: Budget): number[][] {
  const goal = rules.winningCell;
  // A cell is searched again only if it is reached earlier in a turn, with more throws left.
  const leastThrown = new Array<number>(goal + 1).fill(Infinity);
  const queue: Waypoint[] = [{ stop: rules.startCell, thrown: 0, bonus: false, previous: null }];

  for (const previous of queue) {
    const from = table.stops[previous.stop].cell;
    if (from === goal) return diceTo(previous, table);

    // A throw that forfeits the turn or restarts leads back to where the search has been.
    const ending = bonusEnding(rules, previous.thrown + 1);
    for (const bonus of ending === null || ending === 'end-turn' ? [false, true] : [false]) {
      const { targets } = (bonus ? table.bonus : table.plain)[from];
      budget.spend(100 + 5 * targets.length);
      for (const stop of targets) {
        const thrown = bonus && ending === null && stop < goal ? previous.thrown + 1 : 0;
        const { cell } = table.stops[stop];
        if (thrown >= leastThrown[cell]) continue;
        leastThrown[cell] = thrown;
        queue.push({ stop, thrown, bonus, previous });
      }
    }
  }
  throw new RangeError('No route leads to the goal: only a validated setup can be analysed.');
}

function diceTo(end: Waypoint, table: ThrowTable): number[][] {
  const dice: number[][] = [];
  for (let at = end; at.previous; at = at.previous)
    dice.push([...table.example(table.stops[at.previous.stop].cell, at.stop, at.bonus)]);
  return dice.reverse();
}
