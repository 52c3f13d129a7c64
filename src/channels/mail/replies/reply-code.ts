import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Game, Seat } from '../../../games/index.js';

/*
 * A code is one number, written in base 36 so that letter case cannot matter. In hexadecimal its digits are:
 * the start of the game's id (15), the purpose (1), the seat (1), a turn number (5) and a seal (19) made
 * with the game's secret and the seat's link. So nothing is stored, and a code does not give away the id.
 */

const CODE_LENGTH = 32;
const ID_DIGITS = 15;
const CLAIM_DIGITS = ID_DIGITS + 7;
const SEAL_DIGITS = 19;
const IN_ADDRESS = new RegExp(`\\+([a-z\\d]{${CODE_LENGTH}})"?@`, 'i');

/** Where a code is looked for, in order. Those that a mail server adds come first: they name this delivery's recipient. */
export const RECIPIENT_HEADERS = ['x-original-to', 'delivered-to', 'envelope-to', 'to', 'cc'];

/** Where a reply names the mail that it answers. */
export const THREAD_HEADERS = ['in-reply-to', 'references'];

/** A code holds its purpose's place in this list, so a new one goes last. `message` is for a Message-ID, which is no secret. */
const PURPOSES = ['turn', 'invitation', 'bounce', 'message'] as const;

export type Purpose = (typeof PURPOSES)[number];

/** What a code claims. `seatOfCode` tells whether to believe it. */
export interface ReplyCode {
  readonly text: string;
  /** The first hexadecimal digits of the game's id. */
  readonly idStart: string;
  readonly purpose: Purpose;
  readonly seat: number;
  /** The game's next turn when the mail was written or, in a Message-ID, the number of the event that it tells of. */
  readonly turn: number;
}

export function writeCode(game: Game, { seat, linkVersion }: Seat, purpose: Purpose, turn: number): string {
  const claim =
    game.id.replaceAll('-', '').slice(0, ID_DIGITS) +
    PURPOSES.indexOf(purpose).toString(16) +
    seat.toString(16) +
    (turn % 16 ** 5).toString(16).padStart(5, '0');
  const seal = createHmac('sha256', game.linkSecret).update(`reply:${claim}:${linkVersion}`).digest('hex');
  return BigInt(`0x${claim}${seal.slice(0, SEAL_DIGITS)}`)
    .toString(36)
    .padStart(CODE_LENGTH, '0');
}

/** The first code in some headers. The rest of its address is ignored, since forwarding may change that. */
export function codeIn(headers: string): ReplyCode | null {
  const text = IN_ADDRESS.exec(headers)?.[1].toLowerCase();
  if (text === undefined) return null;
  const digits = Array.from(text)
    .reduce((sum, digit) => sum * 36n + BigInt(parseInt(digit, 36)), 0n)
    .toString(16)
    .padStart(CLAIM_DIGITS + SEAL_DIGITS, '0');
  const purpose = PURPOSES.at(parseInt(digits[ID_DIGITS], 16));
  if (!purpose) return null;
  return {
    text,
    idStart: digits.slice(0, ID_DIGITS),
    purpose,
    seat: parseInt(digits[ID_DIGITS + 1], 16),
    turn: parseInt(digits.slice(ID_DIGITS + 2, CLAIM_DIGITS), 16),
  };
}

/** The seat that the code was written for, if the seal is right and the seat still has that link. */
export function seatOfCode(game: Game, code: ReplyCode): Seat | undefined {
  const seat = game.seats.at(code.seat);
  if (!seat) return undefined;
  const expected = writeCode(game, seat, code.purpose, code.turn);
  return timingSafeEqual(Buffer.from(expected), Buffer.from(code.text)) ? seat : undefined;
}
