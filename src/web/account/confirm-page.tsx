import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { currentSession, forgetSession } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { LinkButton } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { RecoveryForm } from './recovery-form.js';
import { WayOn } from './way-on.js';

type Confirmation = Schemas['Confirmation'];

/** Mail scanners open links, so nothing happens until the button is pressed. */
export function ConfirmPage({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Confirmation | 'spent' | null>(code ? null : 'spent');

  return (
    <Page title={t('account-confirm-title')} narrow>
      {outcome === null && (
        <>
          <p>{t('account-confirm-offer')}</p>
          <ActionButton
            label={t('account-confirm')}
            look="primary large"
            onPress={() => confirm(code).then(setOutcome)}
          />
        </>
      )}
      {outcome === 'spent' && (
        <>
          <Notice alert text={t('account-confirm-spent')} />
          <LinkButton label={t('account-title')} path="/account" />
        </>
      )}
      {outcome && outcome !== 'spent' && <Confirmed {...outcome} />}
    </Page>
  );
}

function Confirmed({ id, name, email }: Confirmation): VNode {
  return (
    <>
      <Notice look="notice good" alert text={t('account-confirmed')} />
      {currentSession()?.id === id ? (
        <WayOn playerId={id} />
      ) : (
        <>
          <p>{t('account-confirm-elsewhere', { name })}</p>
          <RecoveryForm address={email} />
        </>
      )}
    </>
  );
}

/** The token goes with the code, so that this device gets the games that were sent to the address. */
async function confirm(code: string): Promise<Confirmation | 'spent'> {
  const token = currentSession()?.token ?? null;
  try {
    return await answer(api.POST('/players/confirm', { headers: bearer(token), body: { code } }));
  } catch (error) {
    if (refusedAs(error, 'invalid-request')) return 'spent';
    if (!token || !refusedAs(error, 'unauthenticated')) throw error;
    forgetSession();
    return confirm(code);
  }
}
