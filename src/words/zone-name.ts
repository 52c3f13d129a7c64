const LATIN = /[a-z]/i;

/** A time zone as people name it, such as "Egypt Time". One that this `Intl` does not know keeps its IANA name. */
export function zoneName(locale: string, timeZone: string): string {
  const nameIn = (timeZoneName: Intl.DateTimeFormatOptions['timeZoneName']): string =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
  try {
    if (timeZone === 'UTC') return nameIn('long');
    // The short form names a country or a city. But it may be mere initials, and Chrome leaves cities in English.
    const [short, long] = [nameIn('shortGeneric'), nameIn('longGeneric')];
    return /^[A-Z]+$/.test(short) || (LATIN.test(short) && !LATIN.test(long)) ? long : short;
  } catch {
    return timeZone;
  }
}
