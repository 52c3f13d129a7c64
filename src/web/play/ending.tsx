import type { VNode } from 'preact';
import { about, answer, api } from '../api/client.js';
import type { Turn } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { keepLinks } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import type { Table } from './table.js';

export function Ending({ table, lastTurn }: { table: Table; lastTurn: Turn | undefined }): VNode {
  const { game, token, isHost } = table;
  const takesPart = isHost || game.yourSeats.length > 0;

  async function rematch(): Promise<void> {
    const next = await answer(api.POST('/games/{id}/rematch', about(game.id, token)));
    if (isHost) keepLinks(next);
    // Whoever came by a seat's link goes on with that seat's new one.
    const seatToken = location.hash && next.seats.find((seat) => seat.token)?.token;
    location.assign(pathTo(`/play/${next.id}${seatToken ? `#${seatToken}` : ''}`));
  }

  return (
    <>
      <p>{lastTurn?.text}</p>
      {takesPart && (
        <ActionButton
          label={game.rematchId ? 'Go to the rematch' : 'Play again'}
          look="primary large"
          onPress={rematch}
        />
      )}
      {!takesPart && game.rematchId && (
        <a class="button" href={pathTo(`/play/${game.rematchId}`)}>
          Watch the rematch
        </a>
      )}
      <a class="button" href={pathTo(`/replay/${game.id}${location.hash}`)}>
        Replay and check the dice
      </a>
    </>
  );
}
