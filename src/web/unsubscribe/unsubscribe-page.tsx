import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { rich, t } from '../ui/say.js';
import { titleOf } from '../ui/words.js';

type Unsubscription = Schemas['Unsubscription'];

/** Mail scanners open links, so nothing changes until a button is pressed. */
export function UnsubscribePage({ code }: { code: string }): VNode {
  const path = { code };
  const load = useLoad(async () => {
    const status = await answer(api.GET('/unsubscribe/{code}/status', { params: { path } }));
    // Mail can be stopped even when the game cannot be read.
    const game = status.gameRemoved
      ? null
      : await answer(api.GET('/games/{id}', about(status.gameId))).catch(() => null);
    return { status, title: game && titleOf(game) };
  });
  const [changed, setChanged] = useState<Unsubscription | null>(null);
  const shown = changed ?? load.value?.status;
  const title = load.value?.title;

  if (!shown)
    return (
      <Page title={t('unsubscribe-title')} narrow>
        {refusedAs(load.error, 'not-found') ? (
          <p class="notice" role="alert">
            {t('unsubscribe-bad-link')}
          </p>
        ) : (
          <Loading load={load} />
        )}
      </Page>
    );

  const stop = (scope: 'all' | 'game'): { label: string; onPress: () => Promise<void> } => ({
    label: t(`unsubscribe-${scope}`),
    onPress: () =>
      answer(api.POST('/unsubscribe/{code}', { params: { path, query: { scope } } })).then(setChanged),
  });
  const start = (): Promise<void> =>
    answer(api.DELETE('/unsubscribe/{code}', { params: { path } })).then(() =>
      setChanged({ ...shown, unsubscribed: false, scope: null }),
    );

  // The first button stays one element as its words change, so that it keeps the focus.
  const first = shown.unsubscribed ? { label: t('unsubscribe-undo'), onPress: start } : stop('all');
  const second = stop(shown.unsubscribed ? 'all' : 'game');

  return (
    <Page title={t('unsubscribe-title')} narrow>
      {title && <p>{rich((slot) => t('unsubscribe-from', { game: slot(<b>{title}</b>) }))}</p>}
      <p class={changed ? 'notice good' : 'notice'} role="status">
        {t(`unsubscribe-state-${shown.scope ?? 'on'}`)}
      </p>
      <p>{t('unsubscribe-games-go-on')}</p>
      <div class="stack">
        <ActionButton look="primary large" {...first} />
        {shown.scope !== 'all' && !shown.gameRemoved && <ActionButton look="large" {...second} />}
      </div>
    </Page>
  );
}
