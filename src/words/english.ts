/* English for what stays out of the catalogue: the commands, the log and the spec's descriptions. */

const ALL = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const NUMBERS = new Intl.NumberFormat('en-GB');

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** "Ada, Ben and Cy". */
export function listed(items: readonly string[]): string {
  return ALL.format(items);
}

/** "1, 2 or 3". */
export function eitherOf(items: readonly string[]): string {
  return ANY.format(items);
}

export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`;
}

/** "1 turn", "1,200 turns". */
export function counted(count: number, noun: string): string {
  return `${NUMBERS.format(count)} ${plural(count, noun)}`;
}

/** Rounded down, so that it never promises more time than there is: 37 hours is "37 hours", and 71 is "2 days". */
export function duration(seconds: number): string {
  const fits = UNITS.find(([, length]) => seconds >= 2 * length || Math.floor(seconds) === length);
  const [unit, length] = fits ?? ['second', 1];
  return counted(Math.max(0, Math.floor(seconds / length)), unit);
}
