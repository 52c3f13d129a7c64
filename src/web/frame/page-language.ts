import { LANGUAGE_NAMES, type Language } from '../../words/index.js';
import { recall, remember } from '../browser/storage.js';
import type { Reader } from './reader.js';

const known = (code: string | null | undefined): Language | undefined =>
  code && Object.hasOwn(LANGUAGE_NAMES, code) ? (code as Language) : undefined;

/** The reader's choice, then their link's or their seat's, then the browser's. */
export async function pageLanguage(reader: Promise<Reader | null>): Promise<Language> {
  const chosen = known(recall<string>('language'));
  if (chosen) return chosen;
  // The server has written the HTML in the language that the link names, or else in the browser's.
  const served = document.documentElement.lang as Language;
  const theirs = new URLSearchParams(location.search).has('language')
    ? served
    : known((await reader)?.language);
  // Someone who came by a seat's link has no seat on the screens that it leads to.
  if (theirs) remember('last-language', theirs);
  return theirs ?? known(recall<string>('last-language')) ?? served;
}

/** Their mail follows, and the page starts afresh. */
export async function chooseLanguage(language: Language, reader: Reader | null): Promise<void> {
  await reader?.save({ language });
  if (!remember('language', language)) {
    const address = new URL(location.href);
    address.searchParams.set('language', language);
    history.replaceState(null, '', address);
  }
  location.reload();
}
