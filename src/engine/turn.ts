import type { Explained } from '../words/index.js';
import type { Effect } from './effects.js';

export const TURN_KINDS = ['roll', 'skip', 'resign', 'forfeit', 'abort'] as const;
export const PLAYED_BYS = ['player', 'bot', 'autopilot', 'deadline', 'server', 'host'] as const;

export type TurnKind = (typeof TURN_KINDS)[number];
export type PlayedBy = (typeof PLAYED_BYS)[number];

/** A turn that is asked for. */
export interface Action {
  readonly kind: TurnKind;
  /** Null for an abort, which is no seat's turn. */
  readonly seat: number | null;
  readonly playedBy: PlayedBy;
}

/** What one throw did. */
export interface Move {
  readonly dice: readonly number[];
  readonly roll: number;
  readonly fromCell: number;
  /** Null when the piece did not land. */
  readonly landedCell: number | null;
  readonly toCell: number;
  /** The index in the deck of the card that was drawn. */
  readonly card: number | null;
  readonly effects: readonly Effect[];
}

/** A turn that was played: enough to reach the next state with no dice. */
export interface Turn extends Action {
  readonly number: number;
  readonly fromCell: number | null;
  readonly toCell: number | null;
  readonly moves: readonly Move[];
}

export interface Refusal extends Explained {
  readonly refused: 'game-over' | 'not-your-turn' | 'seat-unavailable' | 'wrong-throws' | 'illegal-turn';
}
