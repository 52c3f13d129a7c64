import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api } from '../api/client.js';
import type { Seat } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { mailTroubleOf } from '../ui/host-news.js';
import { Fold } from '../ui/sections.js';
import { inOurWords } from '../ui/trouble.js';
import { nameAt } from '../ui/words.js';
import { aboutSeat, type SeatProps, type Table } from './table.js';

/* What the host sees of a seat that plays by mail. */

const LAST_MAIL: Record<NonNullable<Seat['mailStatus']>, string> = {
  pending: 'The latest mail has not gone out yet.',
  sent: 'The last mail went out.',
  delayed: 'The last mail is held up.',
  failed: 'The last mail could not be delivered.',
  unsubscribed: 'That address has asked for no more mail.',
};

/** Stands at the top of the game, with the means to mend an address. */
export function MailTrouble(table: Table): VNode {
  return (
    <>
      {table.game.seats.map((seat) => {
        const trouble = mailTroubleOf(table.game, seat);
        if (!trouble && !(seat.pendingEmail && !table.game.endReason)) return null;
        return (
          <div key={seat.seat} class={seat.mailStatus === 'failed' ? 'notice bad' : 'notice'}>
            <p role="status">{seat.pendingEmail ? addressChangeText(table, seat) : trouble}</p>
            {mayChangeAddress(seat) && (
              <Fold title="Change the address">
                <AddressForm table={table} seat={seat} />
              </Fold>
            )}
          </div>
        );
      })}
    </>
  );
}

/** A seat that has accepted keeps its address through any failure but a refusal for good. */
function mayChangeAddress({ status, mailStatus, emailRefused }: Seat): boolean {
  return status === 'invited' ? mailStatus === 'failed' : emailRefused === true;
}

function addressChangeText({ game }: Table, { seat, pendingEmail }: Seat): string {
  return `${nameAt(game, seat)}’s address becomes ${pendingEmail} once the link for that address is opened. Until then the old link works.`;
}

export function MailedSeat(props: SeatProps): VNode {
  const { table, seat } = props;
  const name = nameAt(table.game, seat.seat);
  const isInvited = seat.status === 'invited';
  return (
    <div class="part">
      <p>
        <b>{name}</b> {isInvited ? 'is invited' : 'plays by mail'} at {seat.email}.{' '}
        {seat.mailStatus && LAST_MAIL[seat.mailStatus]}
      </p>
      {(isInvited || !seat.emailRefused || seat.pendingEmail) && (
        <ActionButton
          label={isInvited ? `Send ${name}’s invitation again` : `Mail ${name} a new link`}
          look="plain"
          question={newLinkQuestion(name, seat)}
          onPress={() => mailNewLink(props).then(table.refresh)}
        />
      )}
      {isInvited && seat.mailStatus !== 'failed' && (
        <Fold title="Correct the name or address">
          <AddressForm {...props} />
        </Fold>
      )}
    </div>
  );
}

function newLinkQuestion(name: string, { pendingEmail, mailStatus }: Seat): string {
  if (pendingEmail) return `Mail a new link to ${pendingEmail}? The last one sent there will stop working.`;
  return mailStatus === 'unsubscribed'
    ? `${name} has turned mail off, so nothing can be sent until they turn it on again. Their only link will stop working now. Go ahead?`
    : `Mail ${name} a new link? The old one will stop working.`;
}

function mailNewLink({ table: { game, hostToken }, seat }: SeatProps): Promise<unknown> {
  return answer(api.POST('/games/{id}/seats/{seat}/link', aboutSeat(game, seat.seat, hostToken)));
}

/** Invites someone to a seat that nobody has accepted, or gives an accepted seat a new address. */
export function AddressForm(props: SeatProps): VNode {
  const { game, hostToken, refresh } = props.table;
  const { seat } = props;
  const [name, setName] = useState(seat.name ?? '');
  const [email, setEmail] = useState(seat.pendingEmail ?? seat.email ?? '');
  const invites = seat.status === 'open' || seat.status === 'invited';

  async function send(): Promise<void> {
    const body = { name: invites ? name.trim() : undefined, email };
    const address = email.toLowerCase();
    if (!invites && address === seat.email)
      throw new Error('That is the address that failed. Type another one.');
    // The server takes a name and address that it has for no change, and would send nothing.
    const unchanged = invites
      ? address === seat.email && body.name === seat.name
      : address === seat.pendingEmail;
    const request = unchanged
      ? mailNewLink(props)
      : answer(api.PATCH('/games/{id}/seats/{seat}', { ...aboutSeat(game, seat.seat, hostToken), body }));
    await request.catch(
      inOurWords({
        'seat-unavailable': invites
          ? 'This seat has just been taken, or is out of the game.'
          : 'This address works again, or its seat is out of the game.',
      }),
    );
    await refresh();
  }

  return (
    <Form verb={invites ? 'Send the invitation' : 'Send a link to this address'} onSubmit={send}>
      {invites && (
        <Field
          label="Name"
          pointer="/name"
          required
          maxLength={NAME_LENGTH}
          value={name}
          onChange={setName}
        />
      )}
      <Field label="E-mail" pointer="/email" type="email" required value={email} onChange={setEmail} />
    </Form>
  );
}
