import { answer, api, bearer, refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { t } from '../ui/say.js';
import { pathTo } from './addresses.js';
import { forgetForm } from './kept-form.js';
import { recall, remember } from './storage.js';

/** The player whom this browser is signed in as. */
export type Session = Schemas['PlayerToken'];

/** An event of the window. */
export const SIGNED_IN = 'ladderpost:signed-in';

/** The token that this page works with. Another tab may since have stored a newer one. */
let pageToken = currentSession()?.token;

export function currentSession(): Session | null {
  return recall<Session>('session');
}

export function signIn(session: Session): void {
  if (!remember('session', session)) throw new Error(t('ui-no-storage'));
  pageToken = session.token;
  dispatchEvent(new Event(SIGNED_IN));
}

/** Ends a token on the server, so that no copy of it works either. */
export async function endToken({ token }: Session): Promise<void> {
  try {
    await answer(api.DELETE('/players/me/token', { headers: bearer(token) }));
  } catch (error) {
    if (!refusedAs(error, 'unauthenticated')) throw error;
  }
}

export function forgetSession(): void {
  remember('session', null);
  forgetForm();
}

export function goHomeSignedOut(): void {
  forgetSession();
  location.assign(pathTo('/'));
}

/** For `catch`: a token that the server no longer knows is dropped, and the page starts afresh and says why. */
export function signOutIfUnknown(error: unknown): never {
  if (refusedAs(error, 'unauthenticated')) {
    const session = currentSession();
    if (session && session.token === pageToken) {
      remember('signed-out', session.name);
      forgetSession();
    }
    location.reload();
  }
  throw error;
}

/** The name of the player whom this browser has just lost without asking. It is given once. */
export function takeSignedOutName(): string | null {
  const name = recall<string>('signed-out');
  remember('signed-out', null);
  return name;
}
