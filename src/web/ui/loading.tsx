import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refusedAs } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import { Page } from './page.js';
import { t } from './say.js';
import { Trouble } from './trouble.js';

export interface Load<Value> {
  /** The last that arrived: it stays while the next is on its way. */
  readonly value: Value | null;
  /** Whether `value` is for earlier inputs, and so must not be shown as current. */
  readonly stale: boolean;
  readonly error: Error | null;
  readonly retry: () => void;
}

/** Runs `load` at first, and whenever one of `inputs` changes. An overtaken answer is dropped. */
export function useLoad<Value>(load: () => Promise<Value>, inputs: readonly unknown[] = []): Load<Value> {
  const [state, setState] = useState({ value: null as Value | null, error: null as Error | null, inputs });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value, error: null, inputs }),
      (error: Error) => wanted && setState({ value: null, error, inputs }),
    );
    return () => {
      wanted = false;
    };
  }, [attempt, ...inputs]);

  const retry = (): void => setAttempt((count) => count + 1);
  useEffect(() => {
    if (!state.error) return;
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [state.error]);

  const stale = inputs.some((input, index) => input !== state.inputs[index]);
  return { value: state.value, stale, error: stale ? null : state.error, retry };
}

type Props = { readonly load: Pick<Load<unknown>, 'error' | 'retry'> };

/** Stands in for what has not arrived. */
export function Loading({ load: { error, retry } }: Props): VNode {
  if (!error)
    return (
      <p class="loading" role="status">
        {t('ui-loading')}
      </p>
    );
  return (
    <div class="stack">
      <Trouble error={error} />
      <button type="button" onClick={retry}>
        {t('ui-try-again')}
      </button>
    </div>
  );
}

/** Stands in for a whole page about a game. */
export function LoadingGame({ load }: Props): VNode {
  if (refusedAs(load.error, 'not-found'))
    return (
      <Page title={t('ui-no-game')} narrow>
        <p>{t('ui-no-game-why')}</p>
        <a class="button" href={pathTo('/')}>
          {t('ui-new-game')}
        </a>
      </Page>
    );
  return (
    <Page title={t('ui-fetching-game')} narrow>
      <Loading load={load} />
    </Page>
  );
}
