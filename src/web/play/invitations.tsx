import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import type { Seat } from '../api/types.js';
import { urlTo } from '../browser/addresses.js';
import { keepLinks, keptLinks } from '../browser/saved-games.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { Fold } from '../ui/sections.js';
import { ShareLink } from '../ui/share-link.js';
import { nameAt } from '../ui/words.js';
import type { Table } from './table.js';

const MAIL: Record<NonNullable<Seat['mailStatus']>, string> = {
  pending: 'A mail is on its way.',
  sent: 'The last mail went out.',
  delayed: 'The last mail is held up, and will be tried again.',
  failed: 'The last mail could not be sent. Check the address.',
  unsubscribed: 'That address has asked for no more mail.',
};

interface Props {
  readonly table: Table;
  readonly seat: Seat;
}

/** Links to hand out and, for the host, the means to mend an invitation. */
export function Invitations(table: Table): VNode {
  const { game, isHost } = table;
  const seats = isHost && !game.endReason ? game.seats.filter(({ status }) => status !== 'left') : [];
  const joinable = game.status === 'waiting' && game.seats.some(({ kind }) => kind === 'open');
  const [justMade] = useState(
    game.nextTurn === 1 && seats.some(({ kind }) => !['player', 'bot'].includes(kind)),
  );

  return (
    <Fold title="Links to share" card open={justMade}>
      {seats.map((seat) => {
        if (seat.kind === 'guest') return <GuestLink key={seat.seat} table={table} seat={seat} />;
        if (seat.kind === 'email') return <MailedSeat key={seat.seat} table={table} seat={seat} />;
        return seat.kind === 'open' && <Address key={seat.seat} table={table} seat={seat} />;
      })}
      <ShareLink
        label={joinable ? 'For anyone to join' : 'For anyone to watch'}
        url={urlTo(`/play/${game.id}`)}
      />
    </Fold>
  );
}

async function renewLink({ table: { game, token, refresh }, seat: { seat } }: Props): Promise<void> {
  const request = { params: { path: { id: game.id, seat } }, headers: bearer(token) };
  keepLinks(await answer(api.POST('/games/{id}/seats/{seat}/link', request)));
  await refresh();
}

function GuestLink(props: Props): VNode {
  const { game } = props.table;
  const name = nameAt(game, props.seat.seat);
  const url = keptLinks(game.id)[props.seat.seat];
  return (
    <div class="part">
      {url && <ShareLink label={`For ${name} to play from elsewhere`} url={url} />}
      <ActionButton
        label={`Make a new link for ${name}`}
        look="plain"
        question={`Make a new link for ${name}? The old one will stop working.`}
        onPress={() => renewLink(props)}
      />
    </div>
  );
}

function MailedSeat(props: Props): VNode {
  const { table, seat } = props;
  const name = nameAt(table.game, seat.seat);
  return (
    <div class="part">
      <p>
        <b>{name}</b> plays by mail at {seat.email}. {seat.mailStatus && MAIL[seat.mailStatus]}
      </p>
      <ActionButton
        label={`Mail ${name} a new link`}
        look="plain"
        question={`Mail ${name} a new link? The old one will stop working.`}
        onPress={() => renewLink(props)}
      />
      {seat.status === 'invited' && <Address {...props} />}
    </div>
  );
}

function Address({ table: { game, token, refresh }, seat }: Props): VNode {
  const [name, setName] = useState(seat.name ?? '');
  const [email, setEmail] = useState(seat.email ?? '');
  const request = {
    params: { path: { id: game.id, seat: seat.seat } },
    headers: bearer(token),
    body: { name, email },
  };
  return (
    <Fold title={seat.kind === 'open' ? 'Invite someone to the open seat' : 'Correct the name or address'}>
      <Form
        verb="Send the invitation"
        onSubmit={() => answer(api.PATCH('/games/{id}/seats/{seat}', request)).then(refresh)}
      >
        <Field label="Name" required maxLength={NAME_LENGTH} value={name} onChange={setName} />
        <Field label="E-mail" type="email" required value={email} onChange={setEmail} />
      </Form>
    </Fold>
  );
}
