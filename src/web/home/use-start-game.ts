import { useRef } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { randomKey } from '../browser/random.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { withTimeZone } from '../browser/time-zone.js';

type Body = Schemas['CreateGame'];

/** Gives the function that makes a game and opens it. Trying again after a lost answer does not invite everyone twice. */
export function useStartGame({
  token,
}: Session): (body: Body, onMade?: (game: Game) => void) => Promise<void> {
  const attempt = useRef({ body: '', key: '' });

  function create(body: Body): Promise<Game> {
    if (attempt.current.body !== JSON.stringify(body))
      attempt.current = { body: JSON.stringify(body), key: randomKey() };
    const params = { header: { 'Idempotency-Key': attempt.current.key } };
    return answer(api.POST('/games', { params, headers: bearer(token), body }));
  }

  return async (body, onMade) => {
    const game = await withTimeZone((timeZone) => create({ ...body, timeZone })).catch(signOutIfUnknown);
    onMade?.(game);
    // Someone who comes back with the Back button means another game.
    addEventListener('pagehide', () => (attempt.current.body = ''), { once: true });
    location.assign(pathTo(`/play/${game.id}`));
  };
}
