import type { VNode } from 'preact';
import { counted } from '../../words/index.js';
import { answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { endToken, goHomeSignedOut, signOutIfUnknown, type Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';

interface Props {
  readonly me: Schemas['Me'];
  readonly session: Session;
  readonly refresh: () => Promise<void>;
}

export function Devices({ me: { otherDevices, emailConfirmed }, session, refresh }: Props): VNode {
  const others = counted(otherDevices, 'other device');

  async function signOutOthers(): Promise<void> {
    const headers = bearer(session.token);
    await answer(api.DELETE('/players/me/other-tokens', { headers })).catch(signOutIfUnknown);
    await refresh();
  }

  return (
    <section class="stack" aria-label="Devices">
      <h2>Devices</h2>
      <p class="quiet" role="status">
        You are signed in on this device {otherDevices === 0 ? 'only' : `and on ${others}`}.
      </p>
      <div class="row">
        <ActionButton
          label="Sign out"
          question={
            emailConfirmed
              ? undefined
              : 'With no confirmed address you cannot sign in again. Sign out anyway?'
          }
          onPress={() => endToken(session).then(goHomeSignedOut)}
        />
        {otherDevices > 0 && (
          <ActionButton
            label="Sign out all others"
            question={`Sign out ${others}? Any program that has a token of yours is signed out too.`}
            onPress={signOutOthers}
          />
        )}
      </div>
    </section>
  );
}
