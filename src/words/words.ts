import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { functionsFor, List, PlainNumber } from './functions.js';
import { phrase, type Argument, type Arguments, type MessageId, type Phrase } from './phrase.js';

/** Messages of one language, as the build packs them. */
export interface Catalogue {
  readonly locale: string;
  readonly direction: 'ltr' | 'rtl';
  readonly source: string;
}

export interface WordsOptions {
  /** Of the times that are written. The default is this machine's. */
  readonly timeZone?: string;
  /** Leaves out the invisible marks that keep a name from turning its sentence round. */
  readonly plain?: boolean;
}

/** The blocks of Unicode whose letters run from right to left: Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name that keeps its own direction among words that run from left to right. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** Fluent parses a catalogue once, however many time zones read it. */
const resources = new WeakMap<Catalogue, FluentResource>();

/** Writes messages for one reader: in their language, and with times in their zone. */
export class Words {
  readonly locale: string;
  readonly direction: Catalogue['direction'];
  private readonly bundle: FluentBundle;
  private readonly lists: Intl.ListFormat;
  private readonly isolating: Catalogue['direction'] | null;

  constructor(catalogue: Catalogue, { timeZone, plain }: WordsOptions = {}) {
    this.locale = catalogue.locale;
    this.direction = catalogue.direction;
    this.isolating = plain ? null : this.direction;
    this.lists = new Intl.ListFormat(this.locale);
    // Fluent isolates every argument, which only a right-to-left sentence needs.
    this.bundle = new FluentBundle(this.locale, {
      useIsolating: this.isolating === 'rtl',
      functions: functionsFor(this.locale, timeZone),
    });
    this.add(catalogue);
  }

  /** Takes in more messages of the same language. */
  add(catalogue: Catalogue): void {
    const resource = resources.get(catalogue) ?? new FluentResource(catalogue.source);
    resources.set(catalogue, resource);
    this.bundle.addResource(resource, { allowOverrides: true });
  }

  has(id: string): id is MessageId {
    return this.bundle.hasMessage(id);
  }

  readonly t = <Id extends MessageId>(id: Id, ...args: Arguments<Id>): string =>
    this.say(phrase(id, ...args));

  readonly say = ({ reason: id, params }: Phrase): string => {
    const pattern = this.bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The message ${id} is not loaded.`);
    const args: Record<string, FluentVariable> = {};
    for (const name in params) args[name] = this.variableOf(params[name]);
    return this.bundle.formatPattern(pattern, args);
  };

  /** Whole sentences, one after another. */
  readonly sayAll = (sentences: readonly Phrase[]): string => sentences.map(this.say).join(' ');

  private variableOf(value: Argument): FluentVariable {
    if (typeof value === 'number') return new PlainNumber(value);
    if (value instanceof Date) return value;
    if (!isList(value)) return this.textOf(value);
    const items = value.map((item) => this.textOf(item));
    // Fluent isolates the whole list too, and with only isolated items it would run from left to right.
    return new List(
      this.isolating === 'rtl' ? items.map((item) => `\u200f\u2068${item}\u2069`) : items,
      this.lists,
    );
  }

  private textOf(value: Argument): string {
    if (typeof value === 'string') return this.isolating === 'ltr' ? isolated(value) : value;
    return typeof value === 'object' ? this.say(value as Phrase) : String(value);
  }
}

const isList = (value: Argument): value is readonly Argument[] => Array.isArray(value);
