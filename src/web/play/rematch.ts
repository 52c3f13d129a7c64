import { useEffect } from 'preact/hooks';
import { about, answer, api, bearer } from '../api/client.js';
import type { Game } from '../api/types.js';
import { guestsHere, keepGuests, keptLinks } from '../browser/saved-games.js';
import { invitedSeat } from '../ui/this-screen.js';
import type { Table } from './table.js';

/** Asks for a game's rematch, or for the way into the one that it has. Gives the path at which to play it. */
export async function enterRematch({ game, token, byLink }: Table): Promise<string> {
  const rematch = await answer(api.POST('/games/{id}/rematch', about(game.id, token)));
  if (!byLink && lacksLinks(rematch)) keepGuestsOf(game, rematch);
  const seatToken = byLink ? rematch.seats.find((seat) => seat.token)?.token : undefined;
  // Asking for a game is accepting it. If this fails, the rematch's page still offers Accept.
  if (!game.rematchId && invitedSeat(rematch) !== null)
    await answer(api.POST('/games/{id}/accept', about(rematch.id, seatToken ?? token))).catch(() => null);
  return `/play/${rematch.id}${seatToken ? `#${seatToken}` : ''}`;
}

/** A host who comes straight to a rematch that someone else asked for has yet to be given its guests' links. */
export function useRematchLinks({ game, hostToken, refresh }: Table): void {
  async function fetchLinks(): Promise<void> {
    const { items } = await answer(api.GET('/players/me/games', { headers: bearer(hostToken) }));
    const earlier = items.find(({ rematchId }) => rematchId === game.id);
    if (!earlier) return;
    keepGuestsOf(earlier, await answer(api.POST('/games/{id}/rematch', about(earlier.id, hostToken))));
    await refresh();
  }

  useEffect(() => {
    // Without them, the host can still make a new link for each guest.
    if (hostToken && !game.endReason && lacksLinks(game)) fetchLinks().catch(() => null);
  }, []);
}

function lacksLinks({ id, seats }: Game): boolean {
  return seats.some(({ kind }) => kind === 'guest') && Object.keys(keptLinks(id)).length === 0;
}

/** In a rematch each seat moves up by one, and the first goes last. */
function keepGuestsOf(earlier: Game, rematch: Game): void {
  const { length } = rematch.seats;
  keepGuests(
    rematch,
    guestsHere(earlier.id).map((seat) => (seat + length - 1) % length),
  );
}
