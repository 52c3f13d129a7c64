import { analyze, type Analysis, type TooComplex } from '../../analysis/index.js';
import type { Setup } from '../../engine/index.js';

export function analyzeSetup({ setup, players }: { setup: Setup; players: number }): Analysis | TooComplex {
  return analyze(setup, players);
}
