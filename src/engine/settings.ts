import { explained, type Explained } from '../words/index.js';
import type { Overrides, Setup } from './board.js';
import { canShow, type Dice } from './dice.js';
import { fault, type Fault } from './faults.js';
import { completeRules, type Rules } from './rules.js';

export interface Settings {
  readonly rules: Rules;
  readonly dice: Dice;
}

export function overrideSettings(base: Settings, overrides: Overrides): Settings {
  const dice = override(base.dice, overrides.dice);
  // A game that overrides the board's scripted dice with another source does not inherit the script.
  const script = dice.source === 'scripted' ? dice.script : (overrides.dice?.script ?? null);
  return { rules: override<Rules>(completeRules(base.rules), overrides.rules), dice: { ...dice, script } };
}

function override<T extends object>(base: T, changes: Partial<T> = {}): T {
  const result = { ...base };
  for (const field in base) {
    const value = changes[field];
    if (value !== undefined) result[field] = value;
  }
  return result;
}

/** Rules and dice that contradict each other or the board. */
export function* settingFaults({ board, rules, dice }: Setup): Generator<Fault> {
  const conflict = (pointer: string, cause: Explained): Fault =>
    fault('conflicting-settings', pointer, cause);
  const [{ winningCell: cell }, { size }, { weights, faces, source, script }] = [rules, board, dice];

  if (cell < 2 || cell > size)
    yield fault('out-of-range', '/rules/winningCell', explained('goal-off-board', { cell, size }));
  if (rules.entryRolls.length > 0 && rules.startCell !== 0)
    yield conflict('/rules/entryRolls', explained('entry-rolls-on-board'));
  if (rules.turnsPerRound && rules.capture)
    yield conflict('/rules/turnsPerRound', explained('rounds-with-capture'));
  if (rules.turnsPerRound && source === 'scripted')
    yield conflict('/rules/turnsPerRound', explained('rounds-with-script'));

  if (weights && weights.length !== faces)
    yield conflict('/dice/weights', explained('weights-miscounted', { weights: weights.length, faces }));
  else if (weights?.every((weight) => weight === 0))
    yield conflict('/dice/weights', explained('weights-all-zero'));

  if (source === 'scripted' && !script?.length) yield conflict('/dice/script', explained('script-missing'));
  else if (source !== 'scripted' && script)
    yield conflict('/dice/script', explained('script-unused', { source }));
  for (const [index, face] of (script ?? []).entries()) {
    if (!canShow(dice, face))
      yield conflict(`/dice/script/${index}`, explained('script-face-impossible', { face }));
  }

  if (source === 'manual' && board.specials.some(({ card }) => card))
    yield conflict('/dice/source', explained('manual-dice-with-cards'));
}
