import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { readFileSync } from 'node:fs';
import addressparser from 'nodemailer/lib/addressparser';
import { eitherOf } from '../words/index.js';
import { OperatorError } from './operator-error.js';

const FLAGS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

/** Reads environment variables by type. An empty one counts as unset, and a bad one is named. */
export class Environment {
  /** @param secrets are never shown, and each may be given as `NAME_FILE`, the path of a file that holds it. */
  constructor(
    private readonly variables: NodeJS.ProcessEnv,
    private readonly secrets: readonly string[],
  ) {}

  text(name: string): string | undefined {
    const given = this.variables[name]?.trim() || undefined;
    const stored = this.secrets.includes(name) ? this.fileText(`${name}_FILE`) : undefined;
    if (given && stored && given !== stored)
      throw new OperatorError(`${name} and ${name}_FILE are both set, and differ. Unset one of them.`);
    return given ?? stored;
  }

  integer(name: string, fallback: number, { min = 0, max = 1_000_000_000 } = {}): number {
    const text = this.text(name) ?? String(fallback);
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    return value >= min && value <= max ? value : this.refuse(name, `a whole number from ${min} to ${max}`);
  }

  /** A whole number from 1, for a setting that may be left unset. */
  count(name: string, max?: number): number | undefined {
    return this.text(name) === undefined ? undefined : this.integer(name, 0, { min: 1, max });
  }

  isFlag(name: string): boolean {
    return FLAGS.has(this.text(name)?.toLowerCase() ?? 'false');
  }

  flag(name: string, fallback = false): boolean {
    return FLAGS.get(this.text(name)?.toLowerCase() ?? `${fallback}`) ?? this.refuse(name, 'true or false');
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[], fallback: Choice): Choice {
    const text = this.text(name)?.toLowerCase() ?? fallback;
    return choices.find((choice) => choice === text) ?? this.refuse(name, `one of ${choices.join(', ')}`);
  }

  list(name: string, expected: string, isItem: (item: string) => boolean): string[] {
    const items = this.text(name)?.split(/\s*,\s*/) ?? [];
    return items.every(isItem) ? items : this.refuse(name, `${expected}, with commas between`);
  }

  url(name: string, schemes: readonly string[]): string | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    // libpq lets a user's name stand with no host after it, for a socket.
    const parses = URL.canParse(text.replace(/^(postgres[^/]*\/\/[^/]*@)\//, '$1socket/'));
    if (parses && schemes.some((scheme) => text.startsWith(`${scheme}://`))) return text;
    // The value is not shown: it may hold a password.
    const advice = this.secrets.includes(name)
      ? ' In a password, write / as %2F, ? as %3F and # as %23.'
      : '';
    throw new OperatorError(
      `${name} must be a URL that starts with ${eitherOf(schemes.map((scheme) => `${scheme}://`))}, and has one host.${advice}`,
    );
  }

  mailbox(name: string): Mailbox | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const found = addressparser(text, { flatten: true });
    // The parser forgives too much: it would mend a stray bracket, or take a second address for a name.
    const wellFormed = /^([^\s<>]+|[^<>\p{Cc}]*<[^\s<>]+>)$/u.test(text);
    return wellFormed && found.length === 1 && /^[^@]+@[\p{L}\d-]+(\.[\p{L}\d-]+)*$/u.test(found[0].address)
      ? found[0]
      : this.refuse(name, 'one address, such as games@example.org or Ladderpost <games@example.org>');
  }

  /** The address of a mailbox, with a plain name of up to `longestName` characters before its `@`. */
  address(name: string, longestName: number): string | undefined {
    const address = this.mailbox(name)?.address;
    return address === undefined || new RegExp(`^[\\w.+-]{1,${longestName}}@`).test(address)
      ? address
      : this.refuse(name, `an address with up to ${longestName} of a-z, 0-9 and . _ + - before its @`);
  }

  /** An empty file is refused: taken as unset, it would open a closed server, or start on an empty database. */
  private fileText(name: string): string | undefined {
    const path = this.text(name);
    if (path === undefined) return undefined;
    let bytes: Buffer;
    try {
      bytes = readFileSync(path);
    } catch (error) {
      // The path is not shown: it may be the secret itself, set here by mistake.
      const { code } = error as NodeJS.ErrnoException;
      throw new OperatorError(`${name} must be the path of a file that can be read (${code}).`);
    }
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes).trim();
    return /^[^\p{Cc}\uFFFD]+$/u.test(text) ? text : this.refuse(name, 'a file with one line of text');
  }

  private refuse(name: string, expected: string): never {
    const found = this.secrets.includes(name) ? '' : `, not ${JSON.stringify(this.text(name))}`;
    throw new OperatorError(`${name} must be ${expected}${found}.`);
  }
}
