import { diceCaveats } from '../../engine/index.js';
import { counted, duration, listed } from '../../words/index.js';
import type { Game } from '../api/types.js';

/* What taking a seat in a game commits one to. */

const ON_MISS = {
  roll: 'After that, the dice are rolled for you.',
  skip: 'After that your go is lost, and three in a row put you out.',
  forfeit: 'After that you are out of the game.',
};

/** "Saturday", from the API's "saturday". */
export function dayName(day: string): string {
  return day[0].toUpperCase() + day.slice(1);
}

/** "2 days for each turn". */
export function timeAllowed({ deadline, rules }: Game): string | null {
  return deadline && `${duration(deadline.seconds)} for each ${rules.turnsPerRound ? 'round' : 'turn'}`;
}

export function deadlineText(game: Game): string {
  const { deadline, timeZone } = game;
  if (!deadline) return 'Take each turn when it suits you.';
  const restDays = (deadline.restDays ?? []).map((day) => `${dayName(day)}s`);
  const rest = ` The clock stands still on ${listed(restDays)}, ${timeZone.replaceAll('_', ' ')} time.`;
  return `You have ${timeAllowed(game)}. ${ON_MISS[deadline.onMiss]}${restDays.length > 0 ? rest : ''}`;
}

export function paceText({ rules: { turnsPerRound } }: Game): string | null {
  if (!turnsPerRound) return null;
  return `It is played in rounds: everyone has ${counted(turnsPerRound, 'turn')} in each, in any order.`;
}

export function diceWarning({ dice }: Game): string | null {
  const caveats = diceCaveats(dice);
  return caveats.length > 0 ? `The dice in this game are ${listed(caveats)}.` : null;
}
