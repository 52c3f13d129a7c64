import { zoneName } from '../../words/index.js';

/** The time zones by their names in the language of `locale`, with `current` however it is spelt. */
export function zoneOptions(locale: string, current: string): (readonly [zone: string, name: string])[] {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), current])];
  const names = zones.map((zone) => zoneName(locale, zone));
  // Namesakes are told apart by their cities, which we have only in Latin letters. Otherwise one stands for all.
  const byLabel = new Map<string, string>();
  names.forEach((name, index) => {
    const withCity = /[a-z]/.test(name) && names.indexOf(name) !== names.lastIndexOf(name);
    const city = zones[index].replace(/.*\//, '').replaceAll('_', ' ');
    const label = withCity ? `${name} (${city})` : name;
    if (byLabel.get(label) !== current) byLabel.set(label, zones[index]);
  });
  return [...byLabel]
    .sort(([one], [other]) => one.localeCompare(other, locale))
    .map(([label, zone]) => [zone, label]);
}
