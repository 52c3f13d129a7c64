import type { RecordTurn } from './format.js';

/** Turns that were taken from a seat. A record shows that the rules allowed them, but not that they were just. */
export interface Imposition {
  readonly seat: number;
  readonly kind: 'skip' | 'forfeit';
  readonly playedBy: 'deadline' | 'host';
  readonly turns: number[];
}

/** One for each seat, kind and cause, in the order of their first turns. */
export function impositionsIn(turns: readonly RecordTurn[]): Imposition[] {
  const found = new Map<string, Imposition>();
  for (const { number, seat, kind, playedBy } of turns) {
    if (seat === null || (kind !== 'skip' && kind !== 'forfeit')) continue;
    if (playedBy !== 'deadline' && playedBy !== 'host') continue;
    const key = `${seat} ${kind} ${playedBy}`;
    const imposition = found.get(key) ?? { seat, kind, playedBy, turns: [] };
    imposition.turns.push(number);
    found.set(key, imposition);
  }
  return [...found.values()];
}
