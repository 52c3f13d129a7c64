import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { LinkButton } from '../ui/button.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { LivePage } from './live-page.js';
import { forgetRace, keepRace } from './opened-races.js';
import { Queue } from './queue.js';
import { readRace, readSubmissions, titleOf } from './race.js';
import { BRISK_MS, useFeed } from './use-feed.js';

export function ModeratePage({ id, token }: { id: string; token: string }): VNode {
  const live = useFeed(
    () => Promise.all([readRace(id, token), readSubmissions(id, token, { status: 'pending' })]),
    BRISK_MS,
  );
  const raceName = live.value?.[0].name;
  useEffect(() => {
    const path = `/moderate/${id}#${token}`;
    if (live.isGone) forgetRace(path);
    else if (raceName !== undefined) keepRace({ raceId: id, raceName, name: null, path });
  }, [live.isGone, raceName]);

  return (
    <LivePage live={live} gone={t('race-page-gone-moderator')}>
      {([race, pending]) => (
        <div class="column">
          <Page title={titleOf(race)} flag={pending.length > 0 ? String(pending.length) : null}>
            {race.status === 'finished' ? (
              <Notice text={t('race-page-over')} />
            ) : (
              <Queue desk={{ race, token, refresh: live.refresh }} pending={pending} />
            )}
            <LinkButton label={t('race-page-standings')} path={`/screen/${id}`} />
          </Page>
        </div>
      )}
    </LivePage>
  );
}
