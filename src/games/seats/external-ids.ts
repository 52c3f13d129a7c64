import type { Caller } from '../../access/index.js';
import { Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import type { Game, SeatKind } from '../model/game.js';
import { requireHost } from '../model/rights.js';

/** An external id names one person, so it is for a seat that has one, and no other seat may have it. */
export function requireFreeExternalId(
  others: readonly { externalId?: string | null }[],
  kind: SeatKind,
  externalId: string | null,
  pointer: string,
): void {
  if (externalId === null) return;
  if (kind === 'open') throw Problem.invalid(pointer, phrase('external-id-on-open-seat'));
  if (others.some((other) => other.externalId === externalId))
    throw Problem.invalid(pointer, phrase('external-id-taken'));
}

/** The seat that a request names by number, by external id or by both. Only the host may use external ids. */
export function namedSeat(
  game: Game,
  caller: Caller,
  { seat, externalId }: { seat?: number; externalId?: string },
): number | undefined {
  if (externalId === undefined) return seat;
  requireHost(game, caller);
  const found = game.seats.find((candidate) => candidate.externalId === externalId)?.seat;
  if (found === undefined) throw Problem.invalid('/externalId', phrase('external-id-unknown'));
  if (seat !== undefined && seat !== found)
    throw Problem.invalid('/externalId', phrase('external-id-of-other-seat', { found, seat }));
  return found;
}
