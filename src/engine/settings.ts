import type { Overrides, Setup } from './board.js';
import { canShow, type Dice } from './dice.js';
import type { Fault } from './faults.js';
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
  const conflict = (pointer: string, detail: string): Fault => ({
    code: 'conflicting-settings',
    pointer,
    detail,
  });

  if (rules.winningCell < 2 || rules.winningCell > board.size) {
    const detail = `The winningCell is ${rules.winningCell}, but on a board of this size it must be from 2 to ${board.size}.`;
    yield { code: 'out-of-range', pointer: '/rules/winningCell', detail };
  }
  if (rules.entryRolls.length > 0 && rules.startCell !== 0) {
    yield conflict('/rules/entryRolls', 'entryRolls bring a piece onto the board, so they need startCell 0.');
  }

  if (rules.turnsPerRound && rules.capture) {
    yield conflict(
      '/rules/turnsPerRound',
      'Rounds cannot be used with capture: who sends whom back would depend on who plays first.',
    );
  }
  if (rules.turnsPerRound && dice.source === 'scripted') {
    yield conflict(
      '/rules/turnsPerRound',
      'Rounds cannot be used with scripted dice: who gets which throw would depend on who plays first.',
    );
  }

  if (dice.weights && dice.weights.length !== dice.faces) {
    yield conflict(
      '/dice/weights',
      `There are ${dice.weights.length} weights for ${dice.faces} faces. Give one for each face, or null.`,
    );
  } else if (dice.weights?.every((weight) => weight === 0)) {
    yield conflict('/dice/weights', 'At least one face needs a weight above 0.');
  }

  if (dice.source === 'scripted' && !dice.script?.length) {
    yield conflict('/dice/script', 'Scripted dice need a script of at least one face.');
  } else if (dice.source !== 'scripted' && dice.script) {
    yield conflict(
      '/dice/script',
      `A script is not used by ${dice.source} dice. Set source to "scripted" to play it.`,
    );
  }
  for (const [index, face] of (dice.script ?? []).entries()) {
    if (!canShow(dice, face))
      yield conflict(`/dice/script/${index}`, `The script has a ${face}, which these dice cannot show.`);
  }

  if (dice.source === 'manual' && board.specials.some(({ card }) => card)) {
    yield conflict(
      '/dice/source',
      'Manual dice cannot be used with card cells: players could not know which throws a turn needs.',
    );
  }
}
