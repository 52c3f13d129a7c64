import type { Locale } from '../../words/index.js';
import type { Occupant } from './game.js';

/** What was chosen for the seat comes first, and then what its player has chosen. */
export function localeOf({ language, timeZone, playerLanguage, playerTimeZone }: Occupant): Locale {
  return { language: language ?? playerLanguage ?? 'en', timeZone: timeZone ?? playerTimeZone };
}
