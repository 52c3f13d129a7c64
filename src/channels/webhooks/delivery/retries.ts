import { after, DAY, HOUR, jittered, MINUTE, SECOND } from '../../../platform/index.js';
import type { RetryTimes } from '../webhook.js';

/** The schedule that Standard Webhooks suggests. After it, every wait is a day. */
// prettier-ignore
const WAITS = [5 * SECOND, 30 * SECOND, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR];

/** When to try again an event that the receiver refuses while it accepts others. */
export function eventRetryAt(attempts: number, now: Date): Date {
  return after(now, jittered(WAITS.at(attempts - 1) ?? DAY));
}

/**
 * When to try a receiver that has accepted nothing. The wait goes by how long it has been failing, since
 * new events bring tries forward. They stop doing so after days, if it `isDown` for more than one event.
 */
export function afterFailure(
  { failingSince, heldUntil }: RetryTimes,
  isDown: boolean,
  now: Date,
): RetryTimes {
  const failingMs = now.getTime() - (failingSince ?? now).getTime();
  let scheduled = 0;
  const wait = WAITS.find((step) => (scheduled += step) > failingMs) ?? DAY;
  const gap = failingMs < HOUR ? WAITS[0] : MINUTE;
  const notBefore = (milliseconds: number): Date => latest(after(now, milliseconds), heldUntil);
  return {
    failingSince: failingSince ?? now,
    retryAt: notBefore(jittered(wait)),
    heldUntil: notBefore(wait === DAY && isDown ? DAY : gap),
  };
}

export function latest(time: Date, ...others: (Date | null)[]): Date {
  return new Date(Math.max(time.getTime(), ...others.map((other) => other?.getTime() ?? 0)));
}
