import type { VNode } from 'preact';
import { answer, api, bearer } from '../api/client.js';
import { saveFile } from '../browser/save-file.js';
import { goHomeSignedOut, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { t } from '../ui/say.js';
import type { Account } from './use-account.js';

export function YourData({ me, session }: Account): VNode {
  const headers = bearer(session.token);
  const ofSeats = me.email ? [t(me.emailProved ? 'account-delete-proved' : 'account-delete-unproved')] : [];

  async function download(
    path: '/players/me/export' | '/players/me/results.csv',
    name: string,
  ): Promise<void> {
    saveFile(await answer(api.GET(path, { headers, parseAs: 'blob' })).catch(signOutIfUnknown), name);
  }

  return (
    <section class="stack" aria-label={t('account-data')}>
      <h2>{t('account-data')}</h2>
      <div class="row">
        <ActionButton
          label={t('account-download-results')}
          onPress={() => download('/players/me/results.csv', 'ladderpost-results.csv')}
        />
        <ActionButton
          label={t('account-download-all')}
          onPress={() => download('/players/me/export', 'ladderpost-export.json')}
        />
        <ActionButton
          label={t('account-delete')}
          look="plain danger"
          question={[t('account-delete-question'), ...ofSeats].join(' ')}
          onPress={() =>
            answer(api.DELETE('/players/me', { headers })).then(goHomeSignedOut, signOutIfUnknown)
          }
        />
      </div>
    </section>
  );
}
