import type { Push } from './board.js';
import type { BonusEnding } from './rules.js';

interface FromTo {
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
  | ({ readonly type: 'snake' } & FromTo)
  | ({ readonly type: 'ladder' } & FromTo)
  | { readonly type: 'overshoot'; readonly needed: number }
  | ({ readonly type: 'bounce' } & FromTo)
  | { readonly type: 'enter'; readonly to: number }
  | { readonly type: 'no-entry' }
  | ({ readonly type: 'special' } & FromTo & Push)
  | ({ readonly type: 'card'; readonly card: number } & FromTo & Push)
  | { readonly type: 'hold'; readonly turns: number }
  | ({ readonly type: 'capture' } & FromTo & Placement)
  | { readonly type: 'bonus' }
  | { readonly type: 'bonus-limit'; readonly ending: BonusEnding; readonly restored: readonly Placement[] }
  | { readonly type: 'finish'; readonly place: number }
  | { readonly type: 'goal'; readonly turns: number; readonly catchers: readonly number[] };

export type EffectOf<Type extends Effect['type']> = Extract<Effect, { type: Type }>;
