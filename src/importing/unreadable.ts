import { phrase, type Arguments, type Cause } from '../words/index.js';

/** Why a file cannot be read for certain. `line` is null when no one line is to blame. */
export class Unreadable extends Error {
  constructor(
    readonly line: number | null,
    override readonly cause: Cause,
    /** For whoever sends the file with a program. */
    readonly hint?: Cause,
  ) {
    super(cause.reason);
  }
}

/** A refusal that the sender can settle with one option. */
export class InDoubt extends Unreadable {
  constructor(
    readonly option: 'size' | 'charset',
    line: number | null,
    cause: Cause,
  ) {
    super(line, cause);
  }
}

/** A piece of the file, short enough for a message and safe to print. */
export function excerpt(value: string | number | boolean | null): { text: string } {
  const text = String(value).trim();
  return { text: text.slice(0, 60).replace(/[\p{Cc}\p{Cs}]/gu, ' ') + (text.length > 60 ? '…' : '') };
}

export function tooMany(
  line: number | null,
  most: number,
  of: Arguments<'file-too-large'>[0]['of'],
): Unreadable {
  return new Unreadable(line, phrase('file-too-large', { most, of }));
}
