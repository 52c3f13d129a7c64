import type { VNode } from 'preact';
import { LinkButton } from '../ui/button.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import type { Live } from './use-feed.js';

interface Props<Value> {
  readonly live: Live<Value>;
  /** Says why the link may have stopped working. */
  readonly gone: string;
  /** The label and path of the button under that. */
  readonly wayOn?: readonly [string, string];
  readonly children: (value: Value) => VNode;
}

/** A screen of a race, or what stands in for it. With no connection it stays as it was, and says so. */
export function LivePage<Value>({ live, gone, wayOn, children }: Props<Value>): VNode {
  const { value, error, isGone, refresh } = live;
  const [label, path] = wayOn ?? [t('race-page-join-by-code'), '/join'];
  if (isGone)
    return (
      <Page title={t('race-page-gone')} narrow>
        <p>{gone}</p>
        <LinkButton label={label} path={path} />
      </Page>
    );
  if (!value)
    return (
      <Page title={t('race-page-fetching')} narrow>
        <Loading load={{ error, retry: () => void refresh() }} />
      </Page>
    );
  return (
    <>
      {error && <Notice look="notice offline" text={t('race-page-offline')} alert />}
      {children(value)}
    </>
  );
}
