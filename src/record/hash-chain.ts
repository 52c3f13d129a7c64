import canonicalize from 'canonicalize';
import { sha256 } from './digest.js';
import { toRecordSetup, toUnhashedTurn, type RecordSetup, type UnhashedTurn } from './format.js';

/** The hash of "turn 0". */
export function setupHash(setup: RecordSetup): string {
  return sha256(`${canonicalize(toRecordSetup(setup))}`);
}

export function turnHash(previousHash: string, turn: UnhashedTurn): string {
  return sha256(`${previousHash}${canonicalize(toUnhashedTurn(turn))}`);
}
