import { explained } from '../words/index.js';
import type { Setup } from './board.js';
import { throwOutcomes } from './dice.js';
import { fault, type Fault } from './faults.js';
import { only, throwsOf, type Cells, type Throws } from './throw-table.js';

/**
 * Whether a game can always be finished. The search runs over a piece's cell and the number of
 * the throw within its turn, because the bonus limit can undo a move that the dice allow.
 */
export function winnabilityFaults(setup: Setup): Fault[] {
  const { startCell, winningCell: goal } = setup.rules;
  const outcomes = throwOutcomes(setup.dice, setup.rules);
  const throws = throwsOf(setup, outcomes);

  const reachable = turnStartsFrom(startCell, throws);
  if (!(reachable & only(goal))) {
    const furthest = Math.max(...cellsIn(reachable));
    return [fault('unwinnable', '', explained('goal-unreachable', { start: startCell, goal, furthest }))];
  }

  const stuck = cellsIn(reachable & ~turnStartsReaching(goal, throws));
  if (stuck.length === 0) return [];
  const where = { cells: stuck.slice(0, 10).join(', '), count: stuck.length, more: stuck.length > 10, goal };
  const tooClose = setup.rules.overshoot === 'stay' && stuck.some((cell) => goal - cell < outcomes[0].roll);
  return [fault('dead-end', '', explained(tooClose ? 'dead-end-by-goal' : 'dead-end', where))];
}

/** The cells on which a turn can begin, or the game end, for a piece that starts on `start`. */
function turnStartsFrom(start: number, { ending, continuing, last, throwsInTurn }: Throws): Cells {
  return search(start, throwsInTurn, (cell, thrown, visit) => {
    if (thrown === throwsInTurn - 1) return visit(last[cell], 0);
    visit(ending[cell], 0);
    visit(continuing[cell], thrown + 1);
  });
}

/** The cells from which a piece that begins its turn there can still get to `goal`. */
function turnStartsReaching(goal: number, throws: Throws): Cells {
  const { throwsInTurn } = throws;
  const [ending, continuing, last] = [throws.ending, throws.continuing, throws.last].map(reversed);
  return search(goal, throwsInTurn, (cell, thrown, visit) => {
    if (thrown > 0) return visit(continuing[cell], thrown - 1);
    for (let earlier = 0; earlier < throwsInTurn - 1; earlier++) visit(ending[cell], earlier);
    visit(last[cell], throwsInTurn - 1);
  });
}

type Visit = (cells: Cells, thrown: number) => void;

/** Visits every (cell, throws made so far this turn) that `expand` leads to; gives those with none made. */
function search(
  from: number,
  throwsInTurn: number,
  expand: (cell: number, thrown: number, visit: Visit) => void,
): Cells {
  const seen = new Array<Cells>(throwsInTurn).fill(0n);
  const queue: [Cells, number][] = [];
  const visit: Visit = (cells, thrown) => {
    const fresh = cells & ~seen[thrown];
    if (!fresh) return;
    seen[thrown] |= fresh;
    queue.push([fresh, thrown]);
  };

  visit(only(from), 0);
  for (const [cells, thrown] of queue) {
    for (const cell of cellsIn(cells)) expand(cell, thrown, visit);
  }
  return seen[0];
}

function reversed(edges: readonly Cells[]): Cells[] {
  const sources = edges.map((): Cells => 0n);
  for (const [from, targets] of edges.entries()) {
    const source = only(from);
    for (const to of cellsIn(targets)) sources[to] |= source;
  }
  return sources;
}

function cellsIn(cells: Cells): number[] {
  const bits = cells.toString(2);
  const found: number[] = [];
  for (let at = bits.indexOf('1'); at >= 0; at = bits.indexOf('1', at + 1)) found.push(bits.length - 1 - at);
  return found.reverse();
}
