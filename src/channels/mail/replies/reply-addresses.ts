import type { Game, Seat } from '../../../games/index.js';
import type { Config } from '../../../platform/index.js';
import { readCode, writeCode, type ReplyCode } from './reply-code.js';

/** The `Reply-To` of a mail that is written to a seat now. Undefined when the server takes no replies. */
export function replyAddress({ mailReplyTo }: Config, game: Game, seat: Seat): string | undefined {
  const purpose = seat.accepted ? 'turn' : 'invitation';
  return mailReplyTo && withCode(mailReplyTo, writeCode(game, seat, purpose, game.state.nextTurn));
}

/** The envelope sender of a seat's mail, to which its bounces go. Its code cannot play. */
export function bounceAddress({ mailReplyTo }: Config, game: Game, seat: Seat): string | undefined {
  return mailReplyTo && withCode(mailReplyTo, writeCode(game, seat, 'bounce', 0));
}

/** The codes that addresses hold, each once. The rest of an address is ignored, since forwarding may change it. */
export function codesIn(addresses: readonly string[]): ReplyCode[] {
  const tags = new Set(addresses.map((address) => /\+(\w+)@/.exec(address)?.[1].toLowerCase() ?? ''));
  return [...tags].map(readCode).filter((code) => code !== null);
}

function withCode(address: string, code: string): string {
  return address.replace('@', `+${code}@`);
}
