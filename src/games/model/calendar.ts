import { DateTime, IANAZone } from 'luxon';
import { after } from '../../platform/index.js';
import { WEEKDAYS, type Weekday } from './game.js';

/** Says when a game's clock runs. Times are in milliseconds, and days are those of the game's time zone. */
export class Calendar {
  constructor(
    private readonly timeZone: string,
    private readonly restDays: readonly Weekday[],
  ) {}

  /** When the clock will have run for `length`. */
  after(start: Date, length: number): Date {
    if (this.restDays.length === 0 || length <= 0) return after(start, Math.max(0, length));
    const days = this.runningDays(start);
    for (let left = length; ;) {
      const { from, to } = days.next().value;
      if (to - from >= left) return new Date(from + left);
      left -= to - from;
    }
  }

  /** How long the clock runs between two times. */
  between(start: Date, end: Date): number {
    if (this.restDays.length === 0) return Math.max(0, end.getTime() - start.getTime());
    let length = 0;
    for (const { from, to } of this.runningDays(start)) {
      if (from >= end.getTime()) break;
      length += Math.min(to, end.getTime()) - from;
    }
    return length;
  }

  /** Each day from `start` on that is no rest day. Across a change of summer time, one has 23 or 25 hours. */
  private *runningDays(start: Date): Generator<{ from: number; to: number }, never> {
    for (let day: DateTime = DateTime.fromJSDate(start, { zone: zoneNamed(this.timeZone) }); ;) {
      const next = startOfNextDay(day);
      if (!this.restDays.includes(WEEKDAYS[day.weekday - 1]))
        yield { from: day.toMillis(), to: next.toMillis() };
      day = next;
    }
  }
}

/** Where the clocks go back at 1:00, as in the Azores, midnight comes twice, and the day starts at the first. */
function startOfNextDay(time: DateTime): DateTime {
  const midnight = time.startOf('day').plus({ days: 1 }).startOf('day');
  return midnight.getPossibleOffsets().reduce((first, other) => (other < first ? other : first));
}

/** Luxon keeps each spelling of a zone that it meets for good, so it is given only one. Throws for an unknown zone. */
function zoneNamed(name: string): IANAZone {
  const zone = IANAZone.create(name.toLowerCase());
  if (!zone.isValid) throw new Error(`This program's time zone data has no ${name}.`);
  return zone;
}

/** Reads ISO 8601. A time with no offset, or a bare date, is in the given zone. Null if it is neither. */
export function readTime(text: string, timeZone: string): Date | null {
  const time = DateTime.fromISO(text, { zone: zoneNamed(timeZone) });
  return /^\d{4}-\d\d-\d\d/.test(text) && time.isValid ? time.toJSDate() : null;
}
