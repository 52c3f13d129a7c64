import type { VNode } from 'preact';
import { pathTo } from '../browser/addresses.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';

const REASONS = ['declined', 'left', 'erased'] as const;

type FarewellReason = (typeof REASONS)[number];

/** Puts the farewell in place of the game. The reason is in the address, so a reload shows it again. */
export function sayFarewell(reason: FarewellReason): void {
  location.replace(`${location.pathname}?${reason}`);
}

export function farewellOnThisPage(): FarewellReason | null {
  return REASONS.find((reason) => location.search === `?${reason}`) ?? null;
}

export function Farewell({ reason, gameId }: { reason: FarewellReason; gameId: string }): VNode {
  return (
    <Page title={t(`farewell-${reason}`)} narrow>
      <p role="status">{t(reason === 'erased' ? 'farewell-all-gone' : 'farewell-seat-free')}</p>
      <a class="button" href={pathTo('/')}>
        {t('farewell-home')}
      </a>
      <a href={pathTo(`/play/${gameId}`)}>{t('farewell-look')}</a>
    </Page>
  );
}
