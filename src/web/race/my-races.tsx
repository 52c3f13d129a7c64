import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import { pathTo } from '../browser/addresses.js';
import type { Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Button } from '../ui/button.js';
import { Loading, useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { forgetRace, openedRaces } from './opened-races.js';
import { titleOf } from './race.js';

const FIRST_SHOWN = 5;
const MOST_SHOWN = 1000;

/** The races that the signed-in player hosts, and those whose links were opened on this device. */
export function MyRaces({ session }: { session: Session | null }): VNode | null {
  const [opened, setOpened] = useState(openedRaces);
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const hosted = useLoad(
    async () =>
      session && answer(api.GET('/races', { params: { query: { limit } }, headers: bearer(session.token) })),
    [limit],
  );
  const entries = [
    ...(hosted.value?.items ?? []).map(({ id, name, status }) => ({
      path: `/host/${id}`,
      title: titleOf({ name }),
      summary: t('race-page-status', { status }),
    })),
    ...opened.map(({ path, raceName, name }) => ({
      path,
      title: titleOf({ name: raceName }),
      summary: name === null ? t('race-page-you-moderate') : t('race-page-carry-on', { name }),
    })),
  ];
  if (entries.length === 0 && !hosted.error) return null;

  function forget(): Promise<void> {
    for (const { path } of opened) forgetRace(path);
    return Promise.resolve(setOpened([]));
  }

  return (
    <Card title={t('race-page-yours')}>
      {hosted.error && <Loading load={hosted} />}
      <ul class="games">
        {entries.map(({ path, title, summary }) => (
          <li key={path}>
            <a href={pathTo(path)}>
              <b>{title}</b>
              <span>{summary}</span>
            </a>
          </li>
        ))}
      </ul>
      {hosted.value?.next && limit < MOST_SHOWN && (
        <Button label={t('home-show-more')} look="plain" onPress={() => setLimit(MOST_SHOWN)} />
      )}
      {opened.length > 0 && (
        <ActionButton
          label={t('race-page-forget')}
          look="plain"
          question={t('race-page-forget-question')}
          onPress={forget}
        />
      )}
    </Card>
  );
}
