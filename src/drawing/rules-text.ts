import { isLoaded, type Dice, type Rules } from '../engine/index.js';
import { eitherOf } from '../words/index.js';
import type { Layout } from './layout.js';

const MOST_ROLLS_NAMED = 8;

/** How to play, for a table that has only the sheet of paper. */
export function rulesText({ rules, dice, chains }: Layout): string {
  return [
    diceText(dice),
    rules.entryRolls.length > 0 && `A roll of ${anyOf(rules.entryRolls)} puts you on cell 1.`,
    bonusText(rules),
    chains === 'follow' && 'If a snake or ladder ends where another starts, take that too.',
    chains === 'once' && 'Take one snake or ladder for each throw.',
    rules.capture && 'Ending on other pieces sends them back to the start.',
    `The first to reach ${rules.winningCell} wins${rules.playUntil === 'all' ? '; the rest play on for places' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function diceText(dice: Dice): string {
  const kind = `${isLoaded(dice) ? 'loaded ' : ''}${dice.faces}-sided`;
  if (dice.count === 1) return `Take turns to throw one ${kind} die and move that many cells.`;
  const roll = { sum: 'their sum', max: 'the highest', min: 'the lowest' }[dice.combine];
  return `Take turns to throw ${dice.count} ${kind} dice and move by ${roll}.`;
}

function bonusText({ bonusRolls, bonusOnDoubles, bonusLimit, onBonusLimit }: Rules): string {
  const causes = [bonusRolls.length > 0 && anyOf(bonusRolls), bonusOnDoubles && 'doubles'].filter(
    (cause) => cause !== false,
  );
  if (causes.length === 0) return '';
  const limit = {
    'end-turn': `up to ${bonusLimit} throws a turn`,
    'forfeit-turn': `but ${bonusLimit} in a row undo the turn`,
    restart: `but ${bonusLimit} in a row send you back to the start`,
  }[onBonusLimit];
  return `Throw again after ${eitherOf(causes)}, ${limit}.`;
}

function anyOf(rolls: readonly number[]): string {
  const named = eitherOf(rolls.slice(0, MOST_ROLLS_NAMED).map(String));
  return rolls.length > MOST_ROLLS_NAMED ? `${named} (and ${rolls.length - MOST_ROLLS_NAMED} more)` : named;
}
