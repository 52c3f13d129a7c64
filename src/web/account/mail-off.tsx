import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo } from '../browser/addresses.js';
import { ActionButton } from '../ui/action-button.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import type { Account } from './use-account.js';

/** Says that the player's mail is off, for any game or for the one given, and turns it on. */
export function MailOff({
  account: { me, change },
  gameId,
}: {
  account: Account;
  gameId?: string;
}): VNode | null {
  const [isTurnedOn, setTurnedOn] = useState(false);
  const count = me.unsubscribedGameIds.filter((id) => id === (gameId ?? id)).length;
  if (!me.unsubscribed && count === 0)
    return isTurnedOn ? <Notice look="notice good" alert text={t('account-mail-is-on')} /> : null;

  const forSome = gameId ? t('account-mail-off-here') : t('account-mail-off-some', { count });
  const turnOn = (): Promise<void> => change({ resubscribe: gameId ?? 'all' }).then(() => setTurnedOn(true));
  return (
    <div class="notice">
      <p>{me.unsubscribed ? t('account-mail-off') : forSome}</p>
      {me.emailProved ? (
        <ActionButton label={t('account-mail-on')} onPress={turnOn} />
      ) : (
        <p>
          {t('account-mail-needs-proof')}{' '}
          {gameId && <a href={pathTo('/account')}>{t('account-mail-prove')}</a>}
        </p>
      )}
    </div>
  );
}
