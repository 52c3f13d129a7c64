import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../words/index.js';
import { answer, api, bearer, refusedAs } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, endToken, signIn, type Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { RecoveryForm } from './recovery-form.js';

/** Mail scanners open links, so nothing happens until the button is pressed. */
export function SignInPage({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Session | 'spent' | null>(code ? null : 'spent');

  return (
    <Page title="Sign in" narrow>
      {outcome === null && <Offer onPress={() => signInWith(code).then(setOutcome)} />}
      {outcome === 'spent' && (
        <>
          <p class="notice" role="alert">
            This link is incomplete, used or too old. Ask for a new one here.
          </p>
          <RecoveryForm />
        </>
      )}
      {outcome && outcome !== 'spent' && (
        <>
          <p class="notice good" role="alert">
            You are signed in as {isolated(outcome.name)}.
          </p>
          <a class="button primary" href={pathTo('/')}>
            Go to my games
          </a>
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
  const replaced = session && !refusedAs(load.error, 'unauthenticated') && isolated(session.name);
  const question =
    replaced && !load.value?.emailConfirmed
      ? `${replaced} has no confirmed address, and so cannot sign in here again. Go on?`
      : undefined;

  return (
    <>
      <p>
        Your games will be here on this device, and your other devices stay signed in.{' '}
        {replaced && `This takes the place of ${replaced}’s sign-in here.`}
      </p>
      <ActionButton label="Sign in" look="primary large" question={question} onPress={onPress} />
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
