/** How far the server's clock is ahead of this device's, which may be wrong by hours. */
let aheadMs = 0;

/**
 * Sets the clock by the `Date` header of an answer that came from no cache. That header drops the part of
 * a second, and was written after `sentAt`. Both doubts are settled so that no time left is overstated.
 */
export function setServerClock({ headers }: Response, sentAt: number): void {
  const written = Date.parse(headers.get('date') ?? '');
  if (written) aheadMs = written + 1000 - sentAt;
}

export function serverNow(): number {
  return Date.now() + aheadMs;
}
