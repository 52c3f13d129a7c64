import { useRef } from 'preact/hooks';
import { answer, api, bearer, refusedAs, Unreachable } from '../api/client.js';
import type { Turn } from '../api/types.js';
import { keepReceipt } from '../browser/saved-games.js';
import { pause } from '../browser/motion.js';
import { randomKey } from '../browser/random.js';
import { useAction, type Action } from '../ui/use-action.js';
import type { Table } from './table.js';

const RETRY_PAUSES_MS = [500, 2000];
/** On a shared screen, the second half of a double tap must not roll for the next player. */
const DOUBLE_TAP_MS = 500;

interface Attempt {
  readonly expectedTurn: number;
  readonly key: string;
  readonly clientSeed: string;
}

/** Rolls for the seat in turn. Every try at one turn is the same request, so it is played at most once. */
export function useRoll({
  game,
  token,
  refresh,
}: Table): Pick<Action, 'busy' | 'error'> & { roll: (throws?: number[][]) => void } {
  const { busy, error, run } = useAction();
  const attempt = useRef<Attempt | null>(null);

  function send(throws?: number[][]): Promise<Turn> {
    if (attempt.current?.expectedTurn !== game.nextTurn)
      attempt.current = { expectedTurn: game.nextTurn, key: randomKey(), clientSeed: randomKey() };
    const { key, ...body } = attempt.current;
    return answer(
      api.POST('/games/{id}/turns', {
        params: { path: { id: game.id }, header: { 'Idempotency-Key': key } },
        headers: bearer(token),
        body: { ...body, seat: game.currentSeat ?? undefined, throws },
      }),
    );
  }

  async function play(throws?: number[][], pauses = RETRY_PAUSES_MS): Promise<void> {
    try {
      keepReceipt(await send(throws));
    } catch (failure) {
      if (failure instanceof Unreachable && pauses.length > 0)
        return pause(pauses[0]).then(() => play(throws, pauses.slice(1)));
      // These mean only that the page is behind, and the refresh will show how.
      if (!refusedAs(failure, 'stale-turn', 'not-your-turn', 'game-over', 'unauthenticated')) throw failure;
    }
    await refresh();
  }

  return {
    busy,
    error: attempt.current?.expectedTurn === game.nextTurn ? error : null,
    roll: (throws) => run(() => Promise.all([play(throws), pause(DOUBLE_TAP_MS)])),
  };
}
