import { winChances, type WinChances } from '../../analysis/index.js';
import type { GameState, Setup } from '../../engine/index.js';

/** Past the budget the chances are null, so that the rest of an answer can still be given. */
export function weighStates({ setup, states }: { setup: Setup; states: readonly GameState[] }): WinChances {
  const chances = winChances(setup, states);
  if (!('refused' in chances)) return chances;
  return { byState: states.map(() => null), notes: [`Win chances are null. ${chances.detail}`] };
}
