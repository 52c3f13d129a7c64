import type { Messages } from './generated/messages.js';
import { phrase, type Phrase } from './phrase.js';

/* What taking a seat commits one to, so that the page and the mail say the same. */

/** A game, as the API shows it or as the server holds it. */
interface Terms {
  readonly rules: { readonly turnsPerRound?: number | null | undefined };
  readonly timeZone: string;
  readonly deadline: {
    readonly seconds: number;
    readonly onMiss: 'roll' | 'skip' | 'forfeit';
    readonly restDays: readonly Messages['terms-every-weekday']['day'][];
  } | null;
}

export function deadlineRule(game: Terms): Phrase[] {
  if (!game.deadline) return [phrase('terms-no-deadline')];
  const inRounds = Boolean(game.rules.turnsPerRound);
  return [phrase('terms-time-allowed', { seconds: game.deadline.seconds, inRounds }), ...missRule(game)];
}

/** What a miss costs, and when the clock rests. It follows a sentence that gives the time. */
export function missRule(game: Terms): Phrase[] {
  if (!game.deadline) return [];
  const inRounds = Boolean(game.rules.turnsPerRound);
  return [phrase(`terms-miss-${game.deadline.onMiss}`, { inRounds }), ...restRule(game)];
}

export function restRule({ deadline, timeZone }: Terms): Phrase[] {
  const days = (deadline?.restDays ?? []).map((day) => phrase('terms-every-weekday', { day }));
  return days.length > 0 ? [phrase('terms-rest-days', { days, zone: timeZone })] : [];
}

export function paceRule({ rules: { turnsPerRound: turns } }: Pick<Terms, 'rules'>): Phrase[] {
  return turns ? [phrase('terms-rounds', { turns })] : [];
}
