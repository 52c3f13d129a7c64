import type { Turn } from '../engine/index.js';

/** Something worth telling of a game that is over. */
export type Highlight =
  | { readonly kind: 'comeback'; readonly seat: number; readonly cells: number }
  | { readonly kind: 'climb' | 'slide'; readonly seat: number; readonly from: number; readonly to: number }
  | { readonly kind: 'snakes'; readonly seat: number; readonly count: number };

/** A lead that two good throws make up is no story. */
const LEAST_COMEBACK = 13;

/** The facts of a whole game. Of two climbs or slides of one length, the earlier is told. */
export function highlightsOf(turns: readonly Turn[], winner: number | null): Highlight[] {
  const [ladders, snakes] = [jumpsIn(turns, 'ladder'), jumpsIn(turns, 'snake')];
  return [
    ...(winner === null ? [] : comeback(turns, winner)),
    ...longest('climb', ladders),
    ...longest('slide', snakes),
    ...mostSnakes(snakes),
  ];
}

interface Jump {
  readonly seat: number;
  readonly from: number;
  readonly to: number;
}

function jumpsIn(turns: readonly Turn[], type: 'ladder' | 'snake'): Jump[] {
  return turns.flatMap(({ seat, moves }) =>
    moves
      .flatMap(({ effects }) => effects)
      .flatMap((effect) =>
        effect.type === type && seat !== null ? { seat, from: effect.from, to: effect.to } : [],
      ),
  );
}

function longest(kind: 'climb' | 'slide', jumps: readonly Jump[]): Highlight[] {
  const length = ({ from, to }: Jump): number => Math.abs(to - from);
  const first = [...jumps].sort((one, other) => length(other) - length(one)).at(0);
  return first ? [{ kind, ...first }] : [];
}

function mostSnakes(snakes: readonly Jump[]): Highlight[] {
  const counts = new Map<number, number>();
  for (const { seat } of snakes) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  const count = Math.max(...counts.values());
  const seats = [...counts.keys()].filter((seat) => counts.get(seat) === count);
  return count > 1 && seats.length === 1 ? [{ kind: 'snakes', seat: seats[0], count }] : [];
}

/** Seats are compared after as many turns each, since in rounds whoever presses first only seems to lead. */
function comeback(turns: readonly Turn[], winner: number): Highlight[] {
  const paths = new Map<number, number[]>();
  for (const { seat, kind, toCell } of turns) {
    if (seat === null || toCell === null || (kind !== 'roll' && kind !== 'skip')) continue;
    const path = paths.get(seat) ?? [];
    path.push(toCell);
    paths.set(seat, path);
  }
  const own = paths.get(winner) ?? [];
  const leads = own.map(
    (cell, turn) => Math.max(...[...paths.values()].map((path) => path.at(turn) ?? 0)) - cell,
  );
  const cells = leads.reduce((most, lead) => Math.max(most, lead), 0);
  // A win because the others left is no comeback.
  const arrived = turns.some(
    ({ seat, moves }) =>
      seat === winner && moves.at(-1)?.effects.some(({ type }) => type === 'finish' || type === 'goal'),
  );
  return arrived && cells >= LEAST_COMEBACK ? [{ kind: 'comeback', seat: winner, cells }] : [];
}
