import type { Push } from './board.js';
import type { BonusEnding } from './rules.js';

interface Shift {
  readonly from: number;
  readonly to: number;
}

/** A piece that was put on a cell by another seat's throw. */
export interface Placement {
  readonly seat: number;
  readonly to: number;
}

/** One thing that a throw did. A move lists them in the order in which they happened. */
export type Effect =
  | ({ readonly type: 'snake' } & Shift)
  | ({ readonly type: 'ladder' } & Shift)
  | { readonly type: 'overshoot'; readonly needed: number }
  | ({ readonly type: 'bounce' } & Shift)
  | { readonly type: 'enter'; readonly to: number }
  | { readonly type: 'no-entry' }
  | ({ readonly type: 'special' } & Shift & Push)
  | ({ readonly type: 'card'; readonly card: number } & Shift & Push)
  | { readonly type: 'hold'; readonly turns: number }
  | ({ readonly type: 'capture' } & Shift & Placement)
  | { readonly type: 'bonus' }
  | { readonly type: 'bonus-limit'; readonly ending: BonusEnding; readonly restored: readonly Placement[] }
  | { readonly type: 'finish'; readonly place: number }
  | { readonly type: 'goal'; readonly turns: number; readonly catchers: readonly number[] };

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;
