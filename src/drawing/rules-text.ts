import { isLoaded } from '../engine/index.js';
import { english, phrase, type Phrase, type Words } from '../words/index.js';
import type { Layout } from './layout.js';

const MOST_ROLLS_NAMED = 8;

/** How to play, for a table that has only the sheet of paper. */
export function rulesText({ rules, dice, chains }: Layout, words: Words = english): string {
  const { count, faces, combine } = dice;
  const causes = [
    ...(rules.bonusRolls.length > 0 ? [anyOf(rules.bonusRolls)] : []),
    ...(rules.bonusOnDoubles ? [phrase('rules-doubles')] : []),
  ];
  const sentences = [
    phrase(count === 1 ? 'rules-one-die' : 'rules-dice', { count, faces, combine, loaded: isLoaded(dice) }),
    rules.entryRolls.length > 0 && phrase('rules-entry', { rolls: anyOf(rules.entryRolls) }),
    causes.length > 0 &&
      phrase('rules-bonus', { causes, limit: rules.bonusLimit, ending: rules.onBonusLimit }),
    chains !== 'reject' && phrase(`rules-chains-${chains}`),
    rules.capture && phrase('rules-capture'),
    phrase(rules.turnsPerRound ? 'rules-goal-in-rounds' : 'rules-goal', {
      goal: rules.winningCell,
      playUntil: rules.playUntil,
    }),
  ];
  return words.sayAll(sentences.filter((sentence) => sentence !== false));
}

function anyOf(all: readonly number[]): Phrase {
  const [rolls, more] = [all.slice(0, MOST_ROLLS_NAMED), all.length - MOST_ROLLS_NAMED];
  return more > 0 ? phrase('rules-many-rolls', { rolls, more }) : phrase('rules-rolls', { rolls });
}
