import type { Pool } from 'pg';
import { MINUTE, SECOND, type Clock } from '../clock.js';
import type { Log } from '../log.js';
import { Poller } from '../poller.js';
import type { Session } from './session.js';

/** A smaller difference between two clocks is not worth a line in the log, or a query. */
const NOTABLE = SECOND;

/** Sets the clock by the database's, so that all instances agree on when a deadline falls. */
export async function setClock(clock: Clock, database: Session | Pool, log: Log): Promise<void> {
  const moved = await clock.setBy(async () => {
    const { rows } = await database.query<{ now: number }>(
      'SELECT (extract(epoch FROM clock_timestamp()) * 1000)::float8 AS now',
    );
    return rows[0].now;
  });
  if (Math.abs(moved) > NOTABLE)
    log.warn("This machine's clock differs from the database's, which is the one that counts", {
      movedBySeconds: Math.round(moved / SECOND),
    });
}

/** Sets the clock again each minute, and at once when the machine's time jumps, as it does after a sleep. */
export function followDatabaseClock(clock: Clock, pool: Pool, log: Log): Poller {
  let last = { steady: performance.now(), wall: Date.now() };
  return new Poller('clock', SECOND, log, async () => {
    const now = { steady: performance.now(), wall: Date.now() };
    const passed = now.steady - last.steady;
    if (passed < MINUTE && Math.abs(now.wall - last.wall - passed) < NOTABLE) return;
    await setClock(clock, pool, log);
    last = now;
  });
}
