import { sha256 } from './digest.js';
import type { RecordSetup, RecordTurn } from './format.js';

/** A roll that a person asked for, and so the only kind of turn that can have a client seed. */
export function isOwnRoll({ kind, playedBy }: RecordTurn): boolean {
  return kind === 'roll' && playedBy === 'player';
}

/**
 * For each seat, the turns after its first own roll at which it could choose what was stirred into the dice.
 * `rounds` has the round that each turn was played in, which is null in rotation.
 */
export function freeTurnsIn(
  { seatCount, dice }: RecordSetup,
  turns: readonly RecordTurn[],
  rounds: readonly (number | null)[],
): number[][] {
  const free = Array.from({ length: seatCount }, (): number[] => []);
  /** Has each seat that has rolled, with null until it sends a seed. */
  const lastSeeds = new Map<number, string | null>();
  /** In rounds one request plays all that a seat owes, unless its dice are real. Only the first turn has a seed. */
  let isFollowUp = false;

  for (const [index, turn] of turns.entries()) {
    const { seat, clientSeed } = turn;
    if (seat !== turns[index - 1]?.seat || rounds[index] !== rounds[index - 1]) isFollowUp = false;
    if (seat === null || !isOwnRoll(turn)) continue;

    const last = lastSeeds.get(seat);
    const isBound =
      clientSeed === null ? isFollowUp || last === null : !isFollowUp && sha256(clientSeed) === last;
    if (last !== undefined && !isBound) free[seat].push(turn.number);
    lastSeeds.set(seat, clientSeed ?? last ?? null);
    isFollowUp = rounds[index] !== null && dice.source !== 'manual';
  }
  return free;
}
