import { setTimeout } from 'node:timers/promises';

/** Repeats `check` until it stops throwing, and gives its result. For what the server does in the background. */
export async function eventually(check, patienceMs = 40_000) {
  const giveUp = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUp) throw error;
      await setTimeout(40);
    }
  }
}
