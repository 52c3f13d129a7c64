import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathTo } from '../browser/addresses.js';
import { SIGNED_IN, takeSignedOutName } from '../browser/session.js';
import { t } from '../ui/say.js';

/** Stands above any screen of a device that was signed out from elsewhere. */
export function SignedOutNotice(): VNode | null {
  const [name, setName] = useState(takeSignedOutName);
  useEffect(() => addEventListener(SIGNED_IN, () => setName(null), { once: true }), []);
  if (name === null) return null;

  const signInPath = pathTo('/account');
  return (
    <p class="notice signed-out" role="alert">
      {t('account-signed-out', { name })}{' '}
      {location.pathname !== signInPath && <a href={signInPath}>{t('account-sign-in-again')}</a>}
    </p>
  );
}
