import { after, DAY, SECOND } from '../../platform/index.js';
import { dueAtOf, hasListeners, type Deadline, type Game } from './game.js';

const REMINDER_WITHOUT_DEADLINE = 3 * DAY;

type TurnClock = Pick<Game, 'promisedAt' | 'remindAt'>;

export const STOPPED: TurnClock = { promisedAt: null, remindAt: null };

/** The clock of a turn that begins now. */
export function startClock(game: Game, now: Date): TurnClock {
  const promisedAt = game.deadline && after(now, game.deadline.seconds * SECOND);
  return { promisedAt, remindAt: hasListeners(game) ? reminderFor(game.deadline, promisedAt, now) : null };
}

/** The clock of the turn in hand under a new deadline. It never falls due sooner, even if the deadline is lifted and put back. */
export function resetClock(game: Game, deadline: Deadline | null, now: Date): TurnClock {
  const offered = deadline && after(now, deadline.seconds * SECOND);
  const promisedAt = offered && (!game.promisedAt || offered > game.promisedAt) ? offered : game.promisedAt;
  // One reminder for a turn: if it has gone out, it stays gone.
  return { promisedAt, remindAt: game.remindAt && reminderFor(deadline, promisedAt, now) };
}

export function nextAlarm(game: Game): Date | null {
  const dueAt = dueAtOf(game);
  return game.remindAt && (!dueAt || game.remindAt < dueAt) ? game.remindAt : dueAt;
}

function reminderFor(deadline: Deadline | null, dueAt: Date | null, now: Date): Date {
  return deadline && dueAt
    ? after(dueAt, (-deadline.seconds * SECOND) / 4)
    : after(now, REMINDER_WITHOUT_DEADLINE);
}
