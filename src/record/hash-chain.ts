import canonicalize from 'canonicalize';
import { sha256 } from './digest.js';
import type { RecordSetup, UnhashedTurn } from './format.js';
import { toRecordSetup } from './setups.js';

/** The hash of "turn 0". */
export function setupHash(setup: RecordSetup): string {
  return sha256(`${canonicalize(toRecordSetup(setup))}`);
}

export function turnHash(previousHash: string, turn: UnhashedTurn): string {
  // With its keys in this order, plain JSON is the canonical form, and far cheaper than sorting them.
  const sorted: UnhashedTurn = {
    clientSeed: turn.clientSeed,
    kind: turn.kind,
    moves: turn.moves.map(({ card, dice, fromCell, roll, toCell }) => ({
      card,
      dice,
      fromCell,
      roll,
      toCell,
    })),
    number: turn.number,
    playedAt: turn.playedAt,
    playedBy: turn.playedBy,
    seat: turn.seat,
  };
  return sha256(previousHash + JSON.stringify(sorted));
}
