import type { VNode } from 'preact';
import { answer, api, bearer } from '../api/client.js';
import { endToken, goHomeSignedOut, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import type { Account } from './use-account.js';

export function Devices({ me: { otherDevices: count, emailConfirmed }, session, refresh }: Account): VNode {
  async function signOutOthers(): Promise<void> {
    const headers = bearer(session.token);
    await answer(api.DELETE('/players/me/other-tokens', { headers })).catch(signOutIfUnknown);
    await refresh();
  }

  return (
    <section class="stack" aria-label={t('account-devices')}>
      <h2>{t('account-devices')}</h2>
      <Notice
        look="quiet"
        text={count === 0 ? t('account-one-device') : t('account-other-devices', { count })}
      />
      <div class="row">
        <ActionButton
          label={t('account-sign-out')}
          question={emailConfirmed ? undefined : t('account-sign-out-question')}
          onPress={() => endToken(session).then(goHomeSignedOut)}
        />
        {count > 0 && (
          <ActionButton
            label={t('account-sign-out-others')}
            question={t('account-sign-out-others-question', { count })}
            onPress={signOutOthers}
          />
        )}
      </div>
    </section>
  );
}
