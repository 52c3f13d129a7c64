import type { VNode } from 'preact';
import { about, answer, api, bearer } from '../api/client.js';
import { ActionButton } from '../ui/action-button.js';
import { Fold } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';
import type { Table } from './table.js';

/** Autopilot, and the ways out of a game. */
export function GameOptions(table: Table): VNode | null {
  const { game, token, isHost, refresh } = table;
  const playing = game.yourSeats.filter(
    (seat) => game.status === 'active' && game.seats[seat].status === 'playing',
  );
  const mayStop = isHost && !game.endReason;
  // A player erases their name with their account. Someone who came by a link has only this.
  const linkedSeat = location.hash && game.yourSeats.length === 1 ? game.yourSeats[0] : null;
  if (playing.length === 0 && !mayStop && linkedSeat === null) return null;

  async function erase(seat: number): Promise<void> {
    await answer(
      api.DELETE('/games/{id}/seats/{seat}', {
        params: { path: { id: game.id, seat } },
        headers: bearer(token),
      }),
    );
    location.replace(location.pathname);
  }

  return (
    <Fold title={playing.length > 0 ? 'Autopilot or resign' : mayStop ? 'Call it off' : 'Your details'} card>
      {playing.length > 0 && <p class="quiet">Going away? Autopilot rolls for you until you turn it off.</p>}
      {playing.map((seat) => (
        <SeatOptions key={seat} table={table} seat={seat} />
      ))}
      {linkedSeat !== null && (
        <ActionButton
          label="Erase my name and address"
          look="plain danger"
          question="Leave this game, and erase your name and address from it for good?"
          onPress={() => erase(linkedSeat)}
        />
      )}
      {mayStop && (
        <ActionButton
          label="Stop the game for everyone"
          look="plain danger"
          question="Stop this game for everyone? It cannot be taken up again."
          onPress={() => answer(api.POST('/games/{id}/abort', about(game.id, token))).then(refresh)}
        />
      )}
    </Fold>
  );
}

function SeatOptions({ table: { game, token, refresh }, seat }: { table: Table; seat: number }): VNode {
  const name = nameAt(game, seat);
  const autopilot = !game.seats[seat].autopilot;
  const ofSeat = { params: { path: { id: game.id, seat } }, headers: bearer(token) };
  return (
    <fieldset>
      <legend class={game.yourSeats.length > 1 ? undefined : 'unseen'}>{name}</legend>
      <div class="row">
        {game.dice.source !== 'manual' && (
          <ActionButton
            label={`Turn autopilot ${autopilot ? 'on' : 'off'}`}
            onPress={() =>
              answer(api.PATCH('/games/{id}/seats/{seat}', { ...ofSeat, body: { autopilot } })).then(refresh)
            }
          />
        )}
        <ActionButton
          label="Resign"
          question={`Take ${name} out of this game for good?`}
          onPress={() =>
            answer(api.POST('/games/{id}/resign', { ...about(game.id, token), body: { seat } })).then(refresh)
          }
        />
      </div>
    </fieldset>
  );
}
