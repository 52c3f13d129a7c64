import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, signIn, signOut, signOutIfUnknown, type Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { counted } from '../../words/index.js';
import { RecoveryForm } from './recovery-form.js';

export function AccountPage(): VNode {
  const session = currentSession();
  return (
    <Page title={session ? 'Your account' : 'Sign in'} narrow>
      {session ? <Account session={session} /> : <RecoveryForm />}
    </Page>
  );
}

function Account({ session }: { session: Session }): VNode {
  const headers = bearer(session.token);
  const load = useLoad(() => answer(api.GET('/players/me', { headers })).catch(signOutIfUnknown));
  const me = load.value;
  if (!me) return <Loading load={load} />;

  const leave = (): void => {
    signOut();
    location.assign(pathTo('/'));
  };
  return (
    <>
      <p class="quiet">
        You have played {counted(me.stats.played, 'game')} and won {me.stats.won}.
      </p>
      <Details session={session} me={me} onSaved={load.retry} />
      <div class="row">
        <ActionButton
          label="Sign out"
          question={
            me.emailConfirmed
              ? undefined
              : 'With no confirmed address you cannot sign in again. Sign out anyway?'
          }
          onPress={() => Promise.resolve(leave())}
        />
        <ActionButton
          label="Delete my account"
          look="plain danger"
          question="Resign all your games, and erase your name and address for good?"
          onPress={() => answer(api.DELETE('/players/me', { headers })).then(leave)}
        />
      </div>
    </>
  );
}

function Details({
  session,
  me,
  onSaved,
}: {
  session: Session;
  me: Schemas['Me'];
  onSaved: () => void;
}): VNode {
  const [name, setName] = useState(me.name);
  const [email, setEmail] = useState(me.email ?? '');
  const [saved, setSaved] = useState(false);

  async function save(): Promise<void> {
    const body = { name: name.trim(), email: email || null };
    const updated = await answer(api.PATCH('/players/me', { headers: bearer(session.token), body }));
    signIn({ ...session, name: updated.name });
    setSaved(true);
    onSaved();
  }

  const mail = me.emailConfirmed
    ? 'Your address is confirmed.'
    : 'Open the link that we mailed you to confirm your address.';
  return (
    <Form verb="Save" primary onSubmit={save}>
      <Field label="Your name" required maxLength={NAME_LENGTH} value={name} onChange={setName} />
      <Field
        label="Your e-mail (optional)"
        type="email"
        autocomplete="email"
        value={email}
        onChange={setEmail}
      />
      <p class="quiet" role="status">
        {saved && 'Saved. '}
        {me.email
          ? mail
          : 'With an address you are told when it is your turn, and can sign in on another device.'}
      </p>
    </Form>
  );
}
