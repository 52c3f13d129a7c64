import { useEffect, useRef } from 'preact/hooks';
import { nextSeed, prepareSeeds } from '../api/client-seeds.js';
import { answer, api, bearer, refusedAs, Unreachable } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { pause } from '../browser/motion.js';
import { randomKey } from '../browser/random.js';
import { keepReceipt } from '../browser/saved-games.js';
import { t } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { inOurWords } from '../ui/trouble.js';
import type { Table } from './table.js';

const RETRY_PAUSES_MS = [500, 2000];
/** On a shared screen, the second half of a double tap must not roll for the next player. */
const DOUBLE_TAP_MS = 500;

interface Attempt {
  readonly seat: number;
  readonly expectedTurn: number;
  readonly key: string;
  readonly clientSeed: string | undefined;
}

/**
 * Gives the function that rolls for a seat: one at this screen or, for the host, a guest who is elsewhere.
 * Every try at one turn is the same request, so it is played at most once.
 */
export function useRoll(table: Table): (seat: number, throws?: number[][]) => Promise<unknown> {
  const { game, token, hostToken, refresh } = table;
  const attempt = useRef<Attempt | null>(null);

  const due = seatToRoll(game);
  useEffect(() => {
    if (due !== null) prepareSeeds(game, due);
  }, [due]);

  async function send(seat: number, throws?: number[][]): Promise<Schemas['PlayedTurn']> {
    const isHere = game.yourSeats.includes(seat);
    if (attempt.current?.expectedTurn !== game.nextTurn || attempt.current.seat !== seat) {
      // A seed from the host would break the chain that an absent guest's own device keeps.
      const clientSeed = isHere ? await nextSeed(game, seat, token) : undefined;
      attempt.current = { seat, expectedTurn: game.nextTurn, key: randomKey(), clientSeed };
    }
    const { key, ...body } = attempt.current;
    return answer(
      api.POST('/games/{id}/turns', {
        params: { path: { id: game.id }, header: { 'Idempotency-Key': key } },
        headers: bearer(isHere ? token : hostToken),
        body: { ...body, throws, onBehalf: isHere ? undefined : true },
      }),
    );
  }

  async function play(seat: number, throws?: number[][], pauses = RETRY_PAUSES_MS): Promise<void> {
    try {
      const turn = await send(seat, throws);
      [turn, ...turn.followUps.filter(({ playedBy }) => playedBy === 'player')].forEach(keepReceipt);
    } catch (failure) {
      if (failure instanceof Unreachable && pauses.length > 0)
        return pause(pauses[0]).then(() => play(seat, throws, pauses.slice(1)));
      // These mean only that the page is behind, and the refresh will show how.
      if (!refusedAs(failure, 'stale-turn', 'not-your-turn', 'game-over', 'unauthenticated')) throw failure;
    }
    await refresh();
  }

  const wrongThrows = t('roll-wrong-throws', { faces: game.dice.faces });
  return (seat, throws) =>
    Promise.all([play(seat, throws), pause(DOUBLE_TAP_MS)]).catch(
      inOurWords(throws ? { 'invalid-request': wrongThrows } : {}),
    );
}
