import type { Action, Move, Setup, Turn } from '../engine/index.js';

export const RECORD_FORMAT = 'ladderpost-record/1';

export interface RecordSetup extends Setup {
  readonly gameId: string;
  readonly engine: number;
  readonly seatCount: number;
  readonly commitment: string;
}

export type RecordMove = Pick<Move, 'dice' | 'roll' | 'fromCell' | 'toCell' | 'card'>;

/** What a turn has besides the engine's part. */
export interface Stamp {
  readonly clientSeed: string | null;
  /** ISO 8601 in UTC, with milliseconds. */
  readonly playedAt: string;
}

export interface UnhashedTurn extends Action, Stamp {
  readonly number: number;
  readonly moves: readonly RecordMove[];
}

export interface RecordTurn extends UnhashedTurn {
  readonly hash: string;
}

/** A turn with all that is stored of it. */
export interface SealedTurn extends Turn, Stamp {
  readonly hash: string;
}

export interface GameRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly names: readonly (string | null)[];
  /** Null until the game ends. */
  readonly serverSeed: string | null;
  readonly setup: RecordSetup;
  readonly turns: readonly RecordTurn[];
}

/** Picks exactly the fields of the format, which `turnHash` lists again, sorted. */
export function toRecordTurn(turn: RecordTurn): RecordTurn {
  const { number, seat, kind, playedBy, clientSeed, playedAt, moves, hash } = turn;
  return {
    number,
    seat,
    kind,
    playedBy,
    clientSeed,
    playedAt,
    moves: moves.map(({ dice, roll, fromCell, toCell, card }) => ({ dice, roll, fromCell, toCell, card })),
    hash,
  };
}
