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
  readonly children: (value: Value) => VNode;
}

/** A screen of a race, or what stands in for it. With no connection it stays as it was, and says so. */
export function LivePage<Value>({ live, gone, children }: Props<Value>): VNode {
  const { value, error, isGone, refresh } = live;
  if (isGone)
    return (
      <Page title={t('race-page-gone')} narrow>
        <p>{gone}</p>
        <LinkButton label={t('race-page-join-by-code')} path="/join" />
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
