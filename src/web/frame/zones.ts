/** Every time zone, and `current` however it is spelt, with its name in the language of `locale`. */
export function zoneOptions(locale: string, current: string): (readonly [zone: string, name: string])[] {
  const nameOf = (timeZone: string, timeZoneName: 'shortGeneric' | 'longGeneric'): string =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

  const named = [...new Set([current, ...Intl.supportedValuesOf('timeZone')])].map((zone) => {
    // The short form names a country or a city, unless the language has initials such as "IST" for it.
    const short = nameOf(zone, 'shortGeneric');
    return [zone, /^[A-Z]+$/.test(short) ? nameOf(zone, 'longGeneric') : short] as const;
  });
  const cityOf = (zone: string): string => zone.replace(/.*\//, '').replaceAll('_', ' ');
  return named
    .map(([zone, name]) => {
      const hasNamesake = named.some(([other, its]) => other !== zone && its === name);
      return [zone, hasNamesake ? `${name} (${cityOf(zone)})` : name] as const;
    })
    .sort(([, one], [, other]) => one.localeCompare(other, locale));
}
