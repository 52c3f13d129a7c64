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

/*
 * These two pick exactly the fields of the format. The same fields are hashed (a turn's are listed again
 * in `turnHash`, sorted), so one more or less would break every stored game.
 */

export function toRecordSetup({
  gameId,
  engine,
  seatCount,
  commitment,
  rules,
  dice,
  board,
}: RecordSetup): RecordSetup {
  const { startCell, winningCell, overshoot, entryRolls, capture, playUntil } = rules;
  const { bonusRolls, bonusOnDoubles, bonusLimit, onBonusLimit } = rules;
  const { count, faces, weights, combine, source, script } = dice;
  return {
    gameId,
    engine,
    seatCount,
    commitment,
    rules: {
      startCell,
      winningCell,
      overshoot,
      entryRolls,
      bonusRolls,
      bonusOnDoubles,
      bonusLimit,
      onBonusLimit,
      capture,
      playUntil,
    },
    dice: { count, faces, weights, combine, source, script },
    board: {
      size: board.size,
      chains: board.chains,
      jumps: board.jumps.map(({ from, to, skipTurns }) => ({ from, to, skipTurns })),
      specials: board.specials.map(({ cell, move, skipTurns, card }) => ({ cell, move, skipTurns, card })),
      deck: board.deck.map(({ move, skipTurns }) => ({ move, skipTurns })),
    },
  };
}

export function toRecordTurn({
  number,
  seat,
  kind,
  playedBy,
  clientSeed,
  playedAt,
  moves,
  hash,
}: RecordTurn): RecordTurn {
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
