import { refusedAs } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { recall, remember } from './storage.js';

/** The player whom this browser is signed in as. */
export type Session = Schemas['PlayerToken'];

export function currentSession(): Session | null {
  return recall<Session>('session');
}

export function signIn(session: Session): void {
  if (!remember('session', session))
    throw new Error('This browser will not remember you. Let it keep data for this site, then try again.');
}

export function signOut(): void {
  remember('session', null);
}

/** For `catch`: a token that the server no longer knows is dropped, and the visitor starts afresh. */
export function signOutIfUnknown(error: unknown): never {
  if (refusedAs(error, 'unauthenticated')) {
    signOut();
    location.reload();
  }
  throw error;
}
