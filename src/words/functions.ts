import {
  FluentDateTime,
  FluentNumber,
  FluentType,
  type FluentFunction,
  type FluentValue,
} from '@fluent/bundle';
import { zoneName } from './zone-name.js';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** A number as the board shows it: 1000, and not 1,000. `NUMBER($n)` writes it as the language does. */
export class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

export class List extends FluentType<readonly string[]> {
  constructor(
    items: readonly string[],
    private readonly format: Intl.ListFormat,
  ) {
    super(items);
  }

  toString(): string {
    return this.value.length === 1 ? this.value[0] : this.format.format(this.value);
  }
}

/** What a message may call, besides Fluent's own `NUMBER`. */
export function functionsFor(locale: string, timeZone?: string): Record<string, FluentFunction> {
  const either = new Intl.ListFormat(locale, { type: 'disjunction' });
  const series = new Intl.ListFormat(locale, { type: 'unit', style: 'short' });
  const ordinals = new Intl.PluralRules(locale, { type: 'ordinal' });
  const numberOf = (value: FluentValue): number => Number(value.valueOf());
  return {
    EITHER: ([list]) => new List((list as List).value, either),
    /** A list with no "and". */
    SERIES: ([list]) => new List((list as List).value, series),
    ORDINAL: ([place]) => ordinals.select(numberOf(place)),
    PERCENT: ([share]) => new FluentNumber(numberOf(share), { style: 'percent' }),
    ZONE: ([zone]) => zoneName(locale, zone as string),
    DATETIME: ([time], options) =>
      new FluentDateTime(new Date(time.valueOf() as string), { ...options, timeZone }),

    /** Rounded down, so that it never promises more time than there is: 37 hours is "37 hours", and 71 is "2 days". */
    DURATION([value]) {
      const seconds = Math.max(0, Math.floor(numberOf(value)));
      const fits = UNITS.find(([, length]) => seconds >= 2 * length || seconds === length);
      const [unit, length] = fits ?? ['second', 1];
      return new FluentNumber(Math.floor(seconds / length), { style: 'unit', unit, unitDisplay: 'long' });
    },
  };
}
