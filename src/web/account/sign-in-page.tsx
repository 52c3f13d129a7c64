import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer, refusedAs } from '../api/client.js';
import { currentSession, endToken, signIn, type Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { useLoad } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { RecoveryForm } from './recovery-form.js';
import { WayOn } from './way-on.js';

/** Mail scanners open links, so nothing happens until the button is pressed. */
export function SignInPage({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Session | 'spent' | null>(code ? null : 'spent');

  return (
    <Page title={t('account-sign-in')} narrow>
      {outcome === null && <Offer onPress={() => signInWith(code).then(setOutcome)} />}
      {outcome === 'spent' && (
        <>
          <Notice alert text={t('account-sign-in-spent')} />
          <RecoveryForm />
        </>
      )}
      {outcome && outcome !== 'spent' && (
        <>
          <Notice look="notice good" alert text={t('account-signed-in', { name: outcome.name })} />
          <WayOn playerId={outcome.id} />
        </>
      )}
    </Page>
  );
}

function Offer({ onPress }: { onPress: () => Promise<void> }): VNode {
  const session = currentSession();
  const load = useLoad(
    async () => session && answer(api.GET('/players/me', { headers: bearer(session.token) })),
  );
  const replaced = session && !refusedAs(load.error, 'unauthenticated') && { name: session.name };
  const question =
    replaced && !load.value?.emailConfirmed ? t('account-sign-in-question', replaced) : undefined;

  return (
    <>
      <p>
        {t('account-sign-in-offer')} {replaced && t('account-sign-in-replaces', replaced)}
      </p>
      <ActionButton label={t('account-sign-in')} look="primary large" question={question} onPress={onPress} />
    </>
  );
}

async function signInWith(code: string): Promise<Session | 'spent'> {
  const replaced = currentSession();
  try {
    const session = await answer(api.POST('/players/sign-in', { body: { code, keepOthers: true } }));
    signIn(session);
    // The sign-in has worked even if this fails. The old token then shows as one more device.
    if (replaced) await endToken(replaced).catch(() => null);
    return session;
  } catch (error) {
    if (refusedAs(error, 'invalid-request')) return 'spent';
    throw error;
  }
}
