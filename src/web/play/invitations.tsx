import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { urlTo } from '../browser/addresses.js';
import { guestsHere, keepGuests, keepGuestsHere, keptLinks } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { Tick } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { ShareLink } from '../ui/share-link.js';
import { nameAt } from '../ui/words.js';
import { AddressForm, MailedSeat } from './mailed-seat.js';
import { aboutSeat, resign, type SeatProps, type Table } from './table.js';

/** Whether this is the host of a game with people elsewhere who play by a link. */
export function hasLinksToGive({ game, hostToken }: Table): boolean {
  const elsewhere = game.seats.filter(({ seat }) => !game.yourSeats.includes(seat));
  return hostToken !== null && elsewhere.some(({ kind }) => kind !== 'player' && kind !== 'bot');
}

/** Links to hand out and, for the host, how each person is reached. */
export function Invitations({ table, open }: { table: Table; open: boolean }): VNode {
  const { game, hostToken } = table;
  const seats = hostToken && !game.endReason ? game.seats.filter(({ status }) => status !== 'left') : [];
  const joinable = game.status === 'waiting' && game.seats.some(({ kind }) => kind === 'open');
  const hasGuests = seats.some(({ kind }) => kind === 'guest');

  return (
    <Fold title={hasGuests ? 'Who plays where' : 'Links to share'} card open={open}>
      {seats.map((seat) => {
        if (seat.kind === 'guest') return <Guest key={seat.seat} table={table} seat={seat} />;
        if (seat.kind === 'email') return <MailedSeat key={seat.seat} table={table} seat={seat} />;
        return (
          seat.kind === 'open' && (
            <Fold key={seat.seat} title="Invite someone to the open seat">
              <AddressForm table={table} seat={seat} />
            </Fold>
          )
        );
      })}
      <ShareLink
        label={joinable ? 'For anyone to join' : 'For anyone to watch'}
        url={urlTo(`/play/${game.id}`)}
      />
    </Fold>
  );
}

function Guest({ table: { game, hostToken, refresh }, seat: { seat, status } }: SeatProps): VNode {
  const name = nameAt(game, seat);
  const url = keptLinks(game.id)[seat];
  const isHere = guestsHere(game.id).includes(seat);
  const [, redraw] = useState(isHere);

  function setHere(here: boolean): void {
    const others = guestsHere(game.id).filter((other) => other !== seat);
    keepGuestsHere(game.id, here ? [...others, seat] : others);
    redraw(here);
    void refresh();
  }

  async function renewLink(): Promise<void> {
    keepGuests(await answer(api.POST('/games/{id}/seats/{seat}/link', aboutSeat(game, seat, hostToken))));
    await refresh();
  }

  return (
    <div class="part">
      <Tick label={`${name} plays at this screen`} value={isHere} onChange={setHere} />
      {!isHere && url && <ShareLink label={`For ${name} to play from elsewhere`} url={url} />}
      {!isHere && (
        <div class="row links">
          <ActionButton
            label={`Make a new link for ${name}`}
            look="plain"
            question={`Make a new link for ${name}? The old one will stop working.`}
            onPress={renewLink}
          />
          {game.status === 'active' && status === 'playing' && (
            <ActionButton
              label={`Take ${name} out`}
              look="plain danger"
              question={`Take ${name} out of this game for good?`}
              onPress={() => resign(game, seat, hostToken).then(refresh)}
            />
          )}
        </div>
      )}
    </div>
  );
}
