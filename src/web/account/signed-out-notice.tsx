import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isolated } from '../../words/index.js';
import { pathTo } from '../browser/addresses.js';
import { SIGNED_IN, takeSignedOutName } from '../browser/session.js';

/** Stands above any screen of a device that was signed out from elsewhere. */
export function SignedOutNotice(): VNode | null {
  const [name, setName] = useState(takeSignedOutName);
  useEffect(() => addEventListener(SIGNED_IN, () => setName(null), { once: true }), []);
  if (name === null) return null;

  const signInPath = pathTo('/account');
  return (
    <p class="notice signed-out" role="alert">
      This device is no longer signed in as {isolated(name)}. It was signed out from elsewhere, or the account
      was closed. {location.pathname !== signInPath && <a href={signInPath}>Sign in again</a>}
    </p>
  );
}
