import { recall, remember } from '../browser/storage.js';

/** Keeps the key of a link such as `/#signupKey=…` for the form that asks for a name, and takes it out of the address. */
export function keepSignupKey(): void {
  const found = /[?&#]signupKey=([^&#]*)/.exec(location.href);
  if (!found) return;
  // A query's own rules would read a `+` of the key as a space.
  remember('signup-key', new URLSearchParams(`key=${found[1].replaceAll('+', '%2B')}`).get('key'));
  const address = new URL(location.href);
  address.searchParams.delete('signupKey');
  if (address.hash.includes('signupKey=')) address.hash = '';
  history.replaceState(null, '', address);
}

export function keptSignupKey(): string {
  return recall<string>('signup-key') ?? '';
}
