import type { Explained } from '../words/index.js';

export interface Fault extends Explained {
  readonly code:
    | 'out-of-range'
    | 'self-jump'
    | 'wrong-direction'
    | 'duplicate-start'
    | 'edge-cell'
    | 'chain'
    | 'cycle'
    | 'empty-deck'
    | 'unwinnable'
    | 'dead-end'
    | 'conflicting-settings';
  /** A JSON pointer into the input; empty for the board as a whole. */
  readonly pointer: string;
}

export function fault(code: Fault['code'], pointer: string, cause: Explained): Fault {
  return { code, pointer, ...cause };
}

export type Checked<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly faults: Fault[] };
