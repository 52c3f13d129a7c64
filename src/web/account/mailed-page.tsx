import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, refusedAs } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, signIn } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import { RecoveryForm } from './recovery-form.js';

interface Errand {
  readonly title: string;
  readonly offer: string;
  readonly verb: string;
  /** Gives the sentence that says it is done. */
  readonly perform: (code: string) => Promise<string>;
  readonly undo?: (code: string) => Promise<unknown>;
  readonly otherwise: string;
}

const ERRANDS = {
  confirm: {
    title: 'Confirm your address',
    offer: 'We will mail you when it is your turn, and you can sign in on any device.',
    verb: 'Confirm',
    perform: (code) =>
      answer(api.POST('/players/confirm', { body: { code } })).then(() => 'Your address is confirmed.'),
    otherwise: 'Save your address again in your account to get a new one.',
  },
  'sign-in': {
    title: 'Sign in',
    offer: 'Your games will be here on this device.',
    verb: 'Sign in',
    async perform(code) {
      const session = await answer(api.POST('/players/sign-in', { body: { code } }));
      signIn(session);
      return `You are signed in as ${session.name}.`;
    },
    otherwise: 'Ask for a new one here.',
  },
  unsubscribe: {
    title: 'Stop these mails',
    offer: 'Your games go on, and the links that you already have keep working.',
    verb: 'Unsubscribe',
    perform: (code) =>
      answer(api.POST('/unsubscribe/{code}', { params: { path: { code } } })).then(
        () => 'You are unsubscribed.',
      ),
    undo: (code) => answer(api.DELETE('/unsubscribe/{code}', { params: { path: { code } } })),
    otherwise: 'Use the link at the foot of your newest mail.',
  },
} satisfies Record<string, Errand>;

/** A page that mail links to. Mail scanners open links, so nothing happens until the button is pressed. */
export function MailedPage({ errand, code }: { errand: keyof typeof ERRANDS; code: string }): VNode {
  const { title, offer, verb, perform, undo, otherwise }: Errand = ERRANDS[errand];
  const [done, setDone] = useState<string | null>(null);
  const [spent, setSpent] = useState(code === '');
  const replaced = errand === 'sign-in' && currentSession();

  async function press(): Promise<void> {
    try {
      setDone(await perform(code));
    } catch (error) {
      if (!refusedAs(error, 'not-found', 'invalid-request', 'unauthenticated')) throw error;
      setSpent(true);
    }
  }

  return (
    <Page title={title} narrow>
      {done && (
        <p class="notice good" role="alert">
          {done}
        </p>
      )}
      {done && undo && (
        <ActionButton
          label="Keep mailing me after all"
          look="plain"
          onPress={() => undo(code).then(() => setDone(null))}
        />
      )}
      {done && !undo && (
        <a class="button primary" href={pathTo('/')}>
          Go to my games
        </a>
      )}
      {spent && (
        <p class="notice" role="alert">
          This link is incomplete, used or too old. {otherwise}
        </p>
      )}
      {spent && errand === 'sign-in' && <RecoveryForm />}
      {!done && !spent && (
        <>
          <p>
            {offer} {replaced && `This signs ${replaced.name} out.`}
          </p>
          <ActionButton label={verb} look="primary large" onPress={press} />
        </>
      )}
    </Page>
  );
}
