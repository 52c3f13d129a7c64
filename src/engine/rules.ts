export const OVERSHOOTS = ['stay', 'bounce', 'win'] as const;
export const BONUS_ENDINGS = ['end-turn', 'forfeit-turn', 'restart'] as const;
export const PLAY_UNTILS = ['first', 'all'] as const;

export type BonusEnding = (typeof BONUS_ENDINGS)[number];

export interface Rules {
  readonly startCell: number;
  /** The goal. */
  readonly winningCell: number;
  readonly overshoot: (typeof OVERSHOOTS)[number];
  readonly entryRolls: readonly number[];
  readonly bonusRolls: readonly number[];
  readonly bonusOnDoubles: boolean;
  /** The most throws in one turn. */
  readonly bonusLimit: number;
  readonly onBonusLimit: BonusEnding;
  readonly capture: boolean;
  readonly playUntil: (typeof PLAY_UNTILS)[number];
  /** Null for strict rotation, as is its absence from a record of engine version 1. */
  readonly turnsPerRound?: number | null;
}

export function defaultRules(size: number): Rules {
  return {
    startCell: 0,
    winningCell: size,
    overshoot: 'stay',
    entryRolls: [],
    bonusRolls: [],
    bonusOnDoubles: false,
    bonusLimit: 3,
    onBonusLimit: 'end-turn',
    capture: false,
    playUntil: 'first',
    turnsPerRound: null,
  };
}

/** Fills in the fields that were added after an earlier version stored these rules. */
export function completeRules(stored: Rules): Required<Rules> {
  return { ...stored, turnsPerRound: stored.turnsPerRound ?? null };
}

export function earnsBonus(rules: Rules, roll: number, doubles: boolean): boolean {
  return (doubles && rules.bonusOnDoubles) || rules.bonusRolls.includes(roll);
}

/** How the turn ends if its throw number `throwNumber` (from 1) earns a bonus; null if it goes on. */
export function bonusEnding(rules: Rules, throwNumber: number): BonusEnding | null {
  return throwNumber >= rules.bonusLimit ? rules.onBonusLimit : null;
}
