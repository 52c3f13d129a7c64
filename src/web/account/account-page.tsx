import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../words/index.js';
import { answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { currentSession, signIn, signOutIfUnknown, type Session } from '../browser/session.js';
import { Field, Form, NAME_LENGTH } from '../ui/fields.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { AddressStatus } from './address-status.js';
import { ChatChannels } from './chat-channels.js';
import { Devices } from './devices.js';
import { RecoveryForm } from './recovery-form.js';
import { YourData } from './your-data.js';

type Me = Schemas['Me'];

export function AccountPage(): VNode {
  const session = currentSession();
  if (session)
    return (
      <Page title="Your account" narrow>
        <Account session={session} />
      </Page>
    );
  return (
    <Page title="Sign in" narrow>
      <RecoveryForm />
      <p class="quiet">
        Never confirmed an address here? <a href={pathTo('/')}>Start with a name</a>
      </p>
    </Page>
  );
}

function Account({ session }: { session: Session }): VNode {
  const { token } = session;
  const read = (): Promise<Me> =>
    answer(api.GET('/players/me', { headers: bearer(token) })).catch(signOutIfUnknown);
  const load = useLoad(read);
  const [newer, setNewer] = useState<Me | null>(null);
  const me = newer ?? load.value;
  if (!me) return <Loading load={load} />;

  const refresh = (): Promise<void> => read().then(setNewer);
  return (
    <>
      <p class="quiet">
        You have played {counted(me.stats.played, 'game')} and won {me.stats.won}.
      </p>
      <Details session={session} me={me} onSaved={setNewer} />
      <AddressStatus me={me} token={token} refresh={refresh} />
      <Devices me={me} session={session} refresh={refresh} />
      <ChatChannels token={token} />
      <YourData token={token} />
    </>
  );
}

function Details({ session, me, onSaved }: { session: Session; me: Me; onSaved: (me: Me) => void }): VNode {
  const [typed, setTyped] = useState({ name: me.name, email: me.email ?? '' });
  const [saved, setSaved] = useState<typeof typed | null>(null);

  async function save(): Promise<void> {
    const body = { name: typed.name.trim(), email: typed.email || null };
    const request = api.PATCH('/players/me', { headers: bearer(session.token), body });
    const updated = await answer(request).catch(signOutIfUnknown);
    signIn({ ...session, name: updated.name });
    setSaved(typed);
    onSaved(updated);
  }

  const losesAddress = me.emailConfirmed && typed.email.toLowerCase() !== me.email;
  return (
    <Form verb="Save" primary onSubmit={save}>
      <Field
        label="Your name"
        pointer="/name"
        required
        maxLength={NAME_LENGTH}
        value={typed.name}
        onChange={(name) => setTyped({ ...typed, name })}
      />
      <Field
        label="Your e-mail (optional)"
        pointer="/email"
        type="email"
        autocomplete="email"
        value={typed.email}
        onChange={(email) => setTyped({ ...typed, email })}
      />
      {losesAddress && (
        <p class="notice" role="status">
          Once you save this, you get no mail and cannot sign in again until a new address is confirmed.
        </p>
      )}
      {saved === typed && (
        <p class="quiet" role="status">
          Saved.
        </p>
      )}
    </Form>
  );
}
