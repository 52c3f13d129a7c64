import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Language } from '../../words/index.js';
import { answer, api } from '../api/client.js';
import { serverMail } from '../api/server-mail.js';
import type { Seat } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { mailTroubleOf } from '../ui/host-news.js';
import { LanguageChoice } from '../ui/language-choice.js';
import { language as ownLanguage, rich, t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { inOurWords } from '../ui/trouble.js';
import { nameAt } from '../ui/words.js';
import { aboutSeat, clearSeat, type SeatProps, type Table } from './table.js';

/* What the host sees of a seat that plays by mail. */

/** Stands at the top of the game, with the means to mend an address. */
export function MailTrouble(table: Table): VNode {
  const { game, hostToken, refresh } = table;
  return (
    <>
      {game.seats.map((seat) => {
        const name = nameAt(game, seat.seat);
        const trouble = mailTroubleOf(game, seat);
        if (!trouble && !(seat.pendingEmail && !game.endReason)) return null;
        return (
          <div key={seat.seat} class={seat.mailStatus === 'failed' ? 'notice bad' : 'notice'}>
            <p role="status">
              {seat.pendingEmail
                ? t('mailed-address-changing', {
                    name,
                    email: seat.pendingEmail,
                  })
                : trouble}
            </p>
            {!serverMail.sends && seat.status === 'invited' && (
              <ActionButton
                label={t('mailed-use-link', { name })}
                look="plain"
                question={t('mailed-use-link-question', { name })}
                onPress={() => clearSeat(game, seat.seat, hostToken).then(refresh)}
              />
            )}
            {mayChangeAddress(seat) && (
              <Fold title={t('mailed-change-address')}>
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

export function MailedSeat(props: SeatProps): VNode {
  const { table, seat } = props;
  const name = nameAt(table.game, seat.seat);
  const isInvited = seat.status === 'invited';
  return (
    <div class="part">
      <p>
        {rich((slot) =>
          t(isInvited ? 'mailed-invited' : 'mailed-plays', {
            name: slot(<bdi class="strong">{name}</bdi>),
            email: seat.email ?? '',
          }),
        )}{' '}
        {seat.mailStatus && t(`mailed-status-${seat.mailStatus}`)}
      </p>
      {serverMail.sends && (isInvited || !seat.emailRefused || seat.pendingEmail) && (
        <ActionButton
          label={t(isInvited ? 'mailed-invite-again' : 'mailed-new-link', { name })}
          look="plain"
          question={newLinkQuestion(name, seat)}
          onPress={() => mailNewLink(props).then(table.refresh)}
        />
      )}
      {serverMail.sends && isInvited && seat.mailStatus !== 'failed' && (
        <Fold title={t('mailed-correct')}>
          <AddressForm {...props} />
        </Fold>
      )}
    </div>
  );
}

function newLinkQuestion(name: string, { pendingEmail, mailStatus }: Seat): string {
  if (pendingEmail) return t('mailed-new-link-pending', { email: pendingEmail });
  return t(mailStatus === 'unsubscribed' ? 'mailed-new-link-unsubscribed' : 'mailed-new-link-question', {
    name,
  });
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
  const [language, setLanguage] = useState((seat.language ?? ownLanguage) as Language);
  const invites = seat.status === 'open' || seat.status === 'invited';

  async function send(): Promise<void> {
    const body = { name: invites ? name.trim() : undefined, email, language };
    const address = email.toLowerCase();
    if (!invites && address === seat.email) throw new Error(t('mailed-same-address'));
    // The server takes a name and address that it has for no change, and would send nothing.
    const unchanged = invites
      ? address === seat.email && body.name === seat.name
      : address === seat.pendingEmail;
    const request = answer(
      api.PATCH('/games/{id}/seats/{seat}', { ...aboutSeat(game, seat.seat, hostToken), body }),
    ).then(() => unchanged && mailNewLink(props));
    await request.catch(
      inOurWords({
        'seat-unavailable': t(invites ? 'mailed-seat-taken' : 'mailed-address-works'),
      }),
    );
    await refresh();
  }

  return (
    <Form verb={t(invites ? 'mailed-send-invitation' : 'mailed-send-link')} onSubmit={send}>
      {invites && (
        <Field
          label={t('ui-name')}
          pointer="/name"
          required
          maxLength={NAME_LENGTH}
          value={name}
          onChange={setName}
        />
      )}
      <Field label={t('ui-email')} pointer="/email" type="email" required value={email} onChange={setEmail} />
      <LanguageChoice value={language} onChange={setLanguage} />
    </Form>
  );
}
