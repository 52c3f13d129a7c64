/** Why a file cannot be read for certain. `line` is null when no one line is to blame. */
export class Unreadable extends Error {
  constructor(
    readonly line: number | null,
    cause: string,
  ) {
    super(cause);
  }
}

/** A refusal that the sender can settle by giving the number of cells. */
export class SizeInDoubt extends Unreadable {}

/** A piece of the file, short enough for a message and safe to print. */
export function quoted(value: string | number | boolean | null): string {
  const text = String(value).trim();
  const shown = text.slice(0, 60).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  return `"${shown}${text.length > 60 ? '…' : ''}"`;
}

export function tooMany(line: number | null, most: number, things: string): Unreadable {
  return new Unreadable(line, `There are more than ${most} ${things}, too many for a board.`);
}
