import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../words/index.js';
import { answer, api, bearer, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, forgetSession } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import { RecoveryForm } from './recovery-form.js';

type Confirmation = Schemas['Confirmation'];

/** Mail scanners open links, so nothing happens until the button is pressed. */
export function ConfirmPage({ code }: { code: string }): VNode {
  const [outcome, setOutcome] = useState<Confirmation | 'spent' | null>(code ? null : 'spent');

  return (
    <Page title="Confirm your address" narrow>
      {outcome === null && (
        <>
          <p>We will mail you when it is your turn, and you can sign in on any device.</p>
          <ActionButton label="Confirm" look="primary large" onPress={() => confirm(code).then(setOutcome)} />
        </>
      )}
      {outcome === 'spent' && (
        <>
          <p class="notice" role="alert">
            This link is incomplete or too old, or the address has changed. To get a new one, open your
            account on the device where you play.
          </p>
          <a class="button" href={pathTo('/account')}>
            Your account
          </a>
        </>
      )}
      {outcome && outcome !== 'spent' && <Confirmed {...outcome} />}
    </Page>
  );
}

function Confirmed({ id, name, email }: Confirmation): VNode {
  return (
    <>
      <p class="notice good" role="alert">
        Your address is confirmed.
      </p>
      {currentSession()?.id === id ? (
        <a class="button primary" href={pathTo('/')}>
          Go to my games
        </a>
      ) : (
        <>
          <p>This browser is not signed in as {isolated(name)}. To play here too, sign in.</p>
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
