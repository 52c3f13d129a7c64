import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import { serverMail } from '../api/server-mail.js';
import { urlTo } from '../browser/addresses.js';
import { guestsHere, keepGuests, keepGuestsHere, keptLinks } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { Button } from '../ui/button.js';
import { Tick } from '../ui/fields.js';
import { QrCode } from '../ui/qr-code.js';
import { t } from '../ui/say.js';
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

interface Props {
  readonly table: Table;
  readonly open: boolean;
  /** Given while the links stand above the board. */
  readonly onDone?: () => void;
}

/** Links to hand out and, for the host, how each person is reached. */
export function Invitations({ table, open, onDone }: Props): VNode {
  const { game, hostToken } = table;
  const seats = hostToken && !game.endReason ? game.seats.filter(({ status }) => status !== 'left') : [];
  const joinable = game.status === 'waiting' && game.seats.some(({ kind }) => kind === 'open');
  const hasGuests = seats.some(({ kind }) => kind === 'guest');

  return (
    <Fold title={t(hasGuests ? 'links-title-with-guests' : 'links-title')} card open={open}>
      {onDone && (
        <div class="heading">
          <p>{t('links-hand-out')}</p>
          <Button label={t('links-done')} look="primary" onPress={onDone} />
        </div>
      )}
      <div class="hand-out">
        {seats.map((seat) => {
          if (seat.kind === 'guest') return <Guest key={seat.seat} table={table} seat={seat} />;
          if (seat.kind === 'email') return <MailedSeat key={seat.seat} table={table} seat={seat} />;
          return (
            seat.kind === 'open' &&
            serverMail.sends && (
              <Fold key={seat.seat} title={t('links-invite')}>
                <AddressForm table={table} seat={seat} />
              </Fold>
            )
          );
        })}
      </div>
      <ShareLink label={t(joinable ? 'links-to-join' : 'links-to-watch')} url={urlTo(`/play/${game.id}`)} />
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
      <Tick label={t('links-plays-here', { name })} value={isHere} onChange={setHere} />
      {!isHere && url && <ShareLink label={t('links-for-guest', { name })} url={url} />}
      {!isHere && url && <QrCode url={url} label={t('links-code', { name })} />}
      {!isHere && (
        <div class="row links">
          <ActionButton
            label={t('links-renew', { name })}
            look="plain"
            question={t('links-renew-question', { name })}
            onPress={renewLink}
          />
          {game.status === 'active' && status === 'playing' && (
            <ActionButton
              label={t('links-take-out', { name })}
              look="plain danger"
              question={t('options-resign-question', { name })}
              onPress={() => resign(game, seat, hostToken).then(refresh)}
            />
          )}
        </div>
      )}
    </div>
  );
}
