import type { VNode } from 'preact';
import { about, answer, api } from '../api/client.js';
import { picturePath } from '../board/picture-path.js';
import { saveFile } from '../browser/save-file.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading, useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import type { Desk } from './race.js';

const MOST_SHOWN = 10;

export function Results({ race: { id }, token }: Desk): VNode {
  const load = useLoad(() => answer(api.GET('/races/{id}/results', about(id, token))));
  const missed = load.value?.tasks.filter(({ misses }) => misses > 0).slice(0, MOST_SHOWN);
  const download = async (): Promise<void> =>
    saveFile(
      await answer(api.GET('/races/{id}/results.csv', { ...about(id, token), parseAs: 'blob' })),
      'race-results.csv',
    );

  return (
    <Card title={t('race-host-missed')}>
      {!missed && <Loading load={load} />}
      {missed?.length === 0 && <p class="quiet">{t('race-host-missed-none')}</p>}
      <ol class="tries">
        {missed?.map(({ cell, text, tries, misses }) => (
          <li key={cell}>
            <p dir="auto">{text}</p>
            <small>{t('race-host-misses', { cell, tries, misses })}</small>
          </li>
        ))}
      </ol>
      <div class="pair">
        <ActionButton label={t('race-host-csv')} onPress={download} />
        <a class="button" href={picturePath(`/races/${id}/image.png`)} download>
          {t('race-host-picture')}
        </a>
      </div>
    </Card>
  );
}
