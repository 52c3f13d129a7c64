import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';

type Unsubscription = Schemas['Unsubscription'];

const TITLE = 'Mail about your games';
const STATES = {
  on: 'Mail is on: you are told when it is your turn.',
  game: 'Mail about this game is off. Mail about other games is still on.',
  all: 'Mail is off. You are unsubscribed from all games, and from invitations.',
};

/** Mail scanners open links, so nothing changes until a button is pressed. */
export function UnsubscribePage({ code }: { code: string }): VNode {
  const path = { code };
  const load = useLoad(() => answer(api.GET('/unsubscribe/{code}/status', { params: { path } })));
  const [changed, setChanged] = useState<Unsubscription | null>(null);
  const shown = changed ?? load.value;

  if (refusedAs(load.error, 'not-found'))
    return (
      <Page title={TITLE} narrow>
        <p class="notice" role="alert">
          This link is incomplete. Use the link at the foot of your newest mail.
        </p>
      </Page>
    );
  if (!shown)
    return (
      <Page title={TITLE} narrow>
        <Loading load={load} />
      </Page>
    );

  const stop = (scope: 'all' | 'game'): Promise<void> =>
    answer(api.POST('/unsubscribe/{code}', { params: { path, query: { scope } } })).then(setChanged);
  const start = (): Promise<void> =>
    answer(api.DELETE('/unsubscribe/{code}', { params: { path } })).then(() =>
      setChanged({ ...shown, unsubscribed: false, scope: null }),
    );

  // The first button stays one element as its words change, so that it keeps the focus.
  const first = shown.unsubscribed
    ? { label: 'Turn mail on again', onPress: start }
    : { label: 'Unsubscribe from all games', onPress: () => stop('all') };
  const second = shown.unsubscribed
    ? { label: 'Unsubscribe from all games', onPress: () => stop('all') }
    : { label: 'Stop mail for this game only', onPress: () => stop('game') };

  return (
    <Page title={TITLE} narrow>
      <p class={changed ? 'notice good' : 'notice'} role="status">
        {STATES[shown.scope ?? 'on']}
      </p>
      <p>Either way your games go on, deadlines included, and the links that you have keep working.</p>
      <div class="stack">
        <ActionButton look="primary large" {...first} />
        {shown.scope !== 'all' && !shown.gameRemoved && <ActionButton look="large" {...second} />}
      </div>
    </Page>
  );
}
