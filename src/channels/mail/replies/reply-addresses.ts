import type { Game, Seat } from '../../../games/index.js';
import type { Config } from '../../../platform/index.js';
import { writeCode } from './reply-code.js';

/** The `Reply-To` of a mail that is written to a seat now. Undefined when the server takes no replies. */
export function replyAddress({ mailReplyTo }: Config, game: Game, seat: Seat): string | undefined {
  const purpose = seat.accepted ? 'turn' : 'invitation';
  return mailReplyTo && withCode(mailReplyTo, writeCode(game, seat, purpose, game.state.nextTurn));
}

/** The envelope sender of a seat's mail, to which its bounces go. Its code cannot play. */
export function bounceAddress({ mailReplyTo }: Config, game: Game, seat: Seat): string | undefined {
  return mailReplyTo && withCode(mailReplyTo, writeCode(game, seat, 'bounce', 0));
}

/** Goes in a mail's Message-ID, so that a reply which is sent to `From` can still be answered. It cannot play. */
export function messageCode({ mailReplyTo }: Config, game: Game, seat: Seat, event = 0): string | undefined {
  return mailReplyTo && writeCode(game, seat, 'message', event);
}

/** The seat as it would be with the link of its pending address, whose mail has a bounce code of its own. */
export function withPendingLink(seat: Seat): Seat {
  return seat.mail.state === 'moving' ? { ...seat, linkVersion: seat.pendingLinkVersion } : seat;
}

function withCode(address: string, code: string): string {
  return address.replace('@', `+${code}@`);
}
