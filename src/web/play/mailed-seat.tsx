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
            {(seat.mailStatus === 'failed' || seat.pendingEmail) && (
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

function addressChangeText({ game }: Table, { seat, pendingEmail }: Seat): string {
  return `${nameAt(game, seat)}’s address becomes ${pendingEmail} once the link for that address is opened. Until then the old link works.`;
}

export function MailedSeat(props: SeatProps): VNode {
  const { table, seat } = props;
  const name = nameAt(table.game, seat.seat);
  const isInvited = seat.status === 'invited';
  const question =
    seat.mailStatus === 'unsubscribed'
      ? `${name} has turned mail off, so nothing can be sent until they turn it on again. Their only link will stop working now. Go ahead?`
      : `Mail ${name} a new link? The old one will stop working.`;
  return (
    <div class="part">
      <p>
        <b>{name}</b> {isInvited ? 'is invited' : 'plays by mail'} at {seat.email}.{' '}
        {seat.mailStatus && LAST_MAIL[seat.mailStatus]}
      </p>
      <ActionButton
        label={isInvited ? `Send ${name}’s invitation again` : `Mail ${name} a new link`}
        look="plain"
        question={question}
        onPress={() => mailNewLink(props).then(table.refresh)}
      />
      {isInvited && seat.mailStatus !== 'failed' && (
        <Fold title="Correct the name or address">
          <AddressForm {...props} />
        </Fold>
      )}
    </div>
  );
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
    // The server takes the same name and address for no change, and would send nothing.
    const unchanged = email.toLowerCase() === seat.email && (!invites || body.name === seat.name);
    if (unchanged && !invites) throw new Error('That is the address that failed. Type another one.');
    const request = unchanged
      ? mailNewLink(props)
      : answer(api.PATCH('/games/{id}/seats/{seat}', { ...aboutSeat(game, seat.seat, hostToken), body }));
    await request.catch(
      inOurWords({
        'seat-unavailable': invites
          ? 'This seat has just been taken, or is out of the game.'
          : 'An address can be changed only if a mail server has refused it for good, and while its seat is in the game. After any other failure, the next mail is tried as usual.',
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
