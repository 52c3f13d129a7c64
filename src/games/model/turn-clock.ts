import { after, DAY, SECOND } from '../../platform/index.js';
import { dueAtOf } from './awaited.js';
import { Calendar } from './calendar.js';
import { hasListeners, type Game, type Seat } from './game.js';

/* The clock of the turn in hand or, in a game of rounds, of the round. */

const REMINDER_WITHOUT_DEADLINE = 3 * DAY;
export const LONGEST_PAUSE = 60 * DAY;
/** What one holder's pauses may add up to in one game. */
export const HOLDERS_ALLOWANCE = 14 * DAY;

export type TurnClock = Pick<Game, 'promisedAt' | 'remindAt'>;

export const STOPPED: TurnClock = { promisedAt: null, remindAt: null };

/** The clock of a turn that begins now. */
export function startClock(game: Game, now: Date): TurnClock {
  const promisedAt = fullDeadline(game, now);
  return { promisedAt, remindAt: hasListeners(game) ? reminderFor(game, promisedAt, now) : null };
}

/** Gives a full deadline from now. It never falls due sooner than was promised, even if the deadline is lifted and put back. */
export function extendClock(game: Game, now: Date): TurnClock {
  const offered = fullDeadline(game, now);
  const promisedAt = offered && (!game.promisedAt || offered > game.promisedAt) ? offered : game.promisedAt;
  // One reminder for a turn: if it has gone out, it stays gone.
  return { promisedAt, remindAt: game.remindAt && reminderFor(game, promisedAt, now) };
}

/** The clock if it runs on from `restart` with the time that it has left. */
export function restartClock(game: Game, now: Date, restart: Date): TurnClock {
  const calendar = calendarOf(game);
  const moved = (time: Date | null): Date | null =>
    time && calendar.after(restart, calendar.between(runsFrom(game, now), time));
  return { promisedAt: moved(game.promisedAt), remindAt: moved(game.remindAt) };
}

/** A time in which no instance could take a turn. */
export interface Outage {
  readonly from: Date;
  readonly to: Date;
}

/** A turn that was open during an outage is not due until the service has been back for as long, or for a full deadline. */
export function dueAfterOutages(game: Game, dueAt: Date, outages: readonly Outage[]): Date {
  const fullLength = (game.deadline?.seconds ?? 0) * SECOND;
  return outages.reduce((due, { from, to }) => {
    if (due <= from) return due;
    const owed = calendarOf(game).after(to, Math.min(to.getTime() - from.getTime(), fullLength));
    return owed > due ? owed : due;
  }, dueAt);
}

/** When the scheduler next has to look at the clock. */
export function nextAlarm(game: Game): Date | null {
  return earliest([dueAtOf(game), game.remindAt, game.pause?.until ?? null]);
}

export function earliest(times: readonly (Date | null)[]): Date | null {
  return times.reduce((first, time) => (time && (!first || time < first) ? time : first), null);
}

/** The longest pause that a holder, or (for null) the host, may ask for. */
export function pauseLeft(holder: Seat | null): number {
  return holder ? Math.max(0, HOLDERS_ALLOWANCE - holder.pausedSeconds * SECOND) : LONGEST_PAUSE;
}

/** Now, or the end of a pause. */
export function runsFrom({ pause }: Game, now: Date): Date {
  return pause && pause.until > now ? pause.until : now;
}

function calendarOf({ timeZone, deadline }: Game): Calendar {
  return new Calendar(timeZone, deadline?.restDays ?? []);
}

function fullDeadline(game: Game, now: Date): Date | null {
  return game.deadline && calendarOf(game).after(runsFrom(game, now), game.deadline.seconds * SECOND);
}

/** When a quarter of the deadline is left. */
function reminderFor(game: Game, dueAt: Date | null, now: Date): Date {
  const start = runsFrom(game, now);
  if (!game.deadline || !dueAt) return after(start, REMINDER_WITHOUT_DEADLINE);
  const calendar = calendarOf(game);
  return calendar.after(start, calendar.between(start, dueAt) - (game.deadline.seconds * SECOND) / 4);
}
