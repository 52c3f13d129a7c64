/** The service's only source of the time, so that tests can move it. */
export class Clock {
  /** The time when `performance.now()` was 0. Once it is set, a change of the machine's time has no effect. */
  private origin?: number;

  now(): Date {
    return this.origin === undefined ? new Date() : new Date(this.origin + performance.now());
  }

  /**
   * Follows another clock, and gives how far that moved this one. The other was read at some moment during
   * `read`, so this one moves only as far as it must to agree with that: a slow answer cannot put it out.
   */
  async setBy(read: () => Promise<number>): Promise<number> {
    const asked = performance.now();
    const time = await read();
    const answered = performance.now();
    const origin = this.origin ?? Date.now() - answered;
    this.origin = Math.min(Math.max(origin, time - answered), time - asked);
    return this.origin - origin;
  }
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}
