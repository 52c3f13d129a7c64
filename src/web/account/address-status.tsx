import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { serverMail } from '../api/server-mail.js';
import type { Schemas } from '../api/types.js';
import { signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { Fold } from '../ui/sections.js';
import { usePulse } from '../ui/use-pulse.js';
import { useReveal } from '../ui/use-reveal.js';
import { askForConfirmation } from './asking-for-mail.js';
import { RecoveryForm } from './recovery-form.js';
import type { Account } from './use-account.js';

/** How soon to look again: the mail may leave, or its link be opened in another tab or on another device. */
const LOOK_AGAIN_MS = { pending: 1000, otherwise: 5000 };

/** Says how the player's address stands, and offers the next step. */
export function AddressStatus(account: Account): VNode {
  const { email, confirmationMail: mail } = account.me;
  if (email === null)
    return <p class="quiet">{t(serverMail.sends ? 'account-no-address' : 'account-no-mail')}</p>;
  if (mail) return <Unconfirmed key={email} {...account} email={email} mail={mail} />;
  return (
    <>
      <Notice look="quiet" text={t('account-confirmed')} />
      <Unproved {...account} />
    </>
  );
}

/** For a device on which no link to the player's confirmed address has been opened. */
export function Unproved({ me: { email, emailConfirmed, emailProved } }: Account): VNode | null {
  if (!email || !emailConfirmed || emailProved) return null;
  return (
    <div class="notice">
      <p>{t('account-unproved', { email })}</p>
      <Fold title={t('account-prove')}>
        <RecoveryForm address={email} />
      </Fold>
    </div>
  );
}

type Props = Account & { readonly email: string; readonly mail: NonNullable<Schemas['ConfirmationMail']> };

function Unconfirmed({ session, refresh, email, mail }: Props): VNode {
  const [seconds, setSeconds] = useState(0);
  const refusal = useReveal<HTMLParagraphElement>(seconds);
  // A mail that will only be saved is not being sent either.
  const status = mail.status === 'pending' && !serverMail.sends ? 'saved' : mail.status;

  async function send(): Promise<void> {
    setSeconds(await askForConfirmation(session.token).catch(signOutIfUnknown));
    await refresh();
  }

  return (
    <div class="stack">
      <Watch key={status} ms={LOOK_AGAIN_MS[status === 'pending' ? status : 'otherwise']} look={refresh} />
      <p class={status === 'pending' || status === 'sent' ? 'notice' : 'notice bad'} role="status">
        {t('account-confirmation', { status, email, askedAt: mail.askedAt ?? new Date() })}
      </p>
      {status !== 'pending' && status !== 'delayed' && (
        <ActionButton
          label={t(status === 'withheld' ? 'account-send-link' : 'account-send-link-again')}
          onPress={send}
        />
      )}
      {seconds > 0 && (
        <p ref={refusal} class="notice bad" role="alert">
          {t('account-wait', { seconds })}
        </p>
      )}
    </div>
  );
}

/** Looks every so often, and on coming back to the tab. A look that fails changes nothing. */
function Watch({ ms, look }: { ms: number; look: () => Promise<void> }): null {
  const beat = usePulse(ms);
  useEffect(() => {
    if (beat > 0) look().catch(() => null);
  }, [beat]);
  return null;
}
