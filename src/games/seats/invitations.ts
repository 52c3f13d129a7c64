import type { Caller } from '../../access/index.js';
import { after, Problem } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { conflict, requireNotOver } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { isOver, NOBODY, type Seat } from '../model/game.js';
import { TIME_TO_ANSWER } from '../model/new-game.js';
import { heldSeat } from '../model/rights.js';
import { isRefused } from '../model/seat-mail.js';
import { nextLinkVersion, reseat } from './seating.js';

/* What becomes of a seat's name, address and link. */

/** Does what a new name or address means for this kind of seat. */
export function readdress(draft: GameDraft, seat: Seat, changes: { name?: string; email?: string }): void {
  const { game } = draft;
  const name = changes.name ?? seat.name;
  const email = changes.email?.toLowerCase() ?? seat.email;
  if (seat.kind === 'guest' && seat.name !== null && email === null)
    return draft.updateSeat(seat.seat, { name });

  requireNotOver(game);
  if (seat.accepted && seat.email !== null && email !== null && name === seat.name)
    return offerAddress(draft, seat, email);
  if (seat.accepted || seat.kind === 'player' || game.status !== 'waiting') {
    throw conflict(game, 'seat-unavailable', phrase('seat-not-renamable'));
  }
  if (name === null) throw Problem.invalid('/name', phrase('open-seat-needs-name'));
  if (email === null) return reseat(draft, seat, { ...NOBODY, kind: 'guest', name, accepted: true });
  reseat(draft, seat, { ...NOBODY, kind: 'email', name, email, externalId: seat.externalId, listens: true });
  draft.announce({ type: 'game.invited', seat: seat.seat });
}

/** A host must not be able to take over someone's seat, so its address must have been refused, and the whole table is told. */
function offerAddress(draft: GameDraft, seat: Seat, email: string): void {
  const { game } = draft;
  if (game.state.pieces[seat.seat].status === 'left')
    throw conflict(game, 'seat-unavailable', phrase('left-seat-keeps-address', { seat: seat.seat }));
  if (!draft.changeMail(seat.seat, { type: 'move-offered', newEmail: email })) {
    throw conflict(game, 'seat-unavailable', phrase('address-not-refused'));
  }
  draft.updateSeat(seat.seat, { pendingLinkVersion: nextLinkVersion(seat) });
  draft.announce({ type: 'seat.address-offered', seat: seat.seat });
  draft.announce({ type: 'seat.address-changed', seat: seat.seat });
}

/** The first of a seat's two links to be used settles its address, and ends the other. Once the game is over, the old address stays. */
export function settleAddress(draft: GameDraft, seat: Seat, usedLink: 'old' | 'new'): void {
  const { mail, pendingLinkVersion: linkVersion } = seat;
  const moves = mail.state === 'moving' && usedLink === 'new' && !isOver(draft.game);
  draft.changeMail(seat.seat, { type: moves ? 'move-confirmed' : 'move-cancelled' });
  // Even a seat that stays as it is gets written, since that deletes the token of a move that is off.
  draft.updateSeat(seat.seat, moves ? { email: mail.newEmail, linkVersion } : {});
}

/** A player who holds a seat by a proved address needs no link, so their play counts as a use of the old one. */
export function keepProvedAddress(draft: GameDraft, caller: Caller): void {
  const seat = caller.kind === 'player' ? heldSeat(draft.game, caller) : undefined;
  if (seat) draft.changeMail(seat.seat, { type: 'move-cancelled' });
}

/** Replaces the token of a guest, or of a seat that plays by mail. A pending address gets the new link in place of the one that failed. */
export function renewLink(draft: GameDraft, seat: Seat): void {
  const { game } = draft;
  if (seat.kind !== 'guest') {
    requireNotOver(game);
    if (seat.email === null || game.state.pieces[seat.seat].status === 'left') {
      throw conflict(game, 'seat-unavailable', phrase('seat-has-no-link'));
    }
  }
  if (seat.mail.state === 'moving') {
    draft.updateSeat(seat.seat, { pendingLinkVersion: nextLinkVersion(seat) });
    return draft.announce({ type: 'seat.address-offered', seat: seat.seat });
  }
  if (seat.accepted && isRefused(seat.mail)) {
    throw conflict(game, 'seat-unavailable', phrase('link-would-not-arrive'));
  }
  draft.changeMail(seat.seat, { type: 'new-link' });
  draft.updateSeat(seat.seat, {
    linkVersion: nextLinkVersion(seat),
    answerBy: seat.accepted ? null : after(draft.now, TIME_TO_ANSWER),
  });
  if (seat.email !== null)
    draft.announce({ type: seat.accepted ? 'seat.link-renewed' : 'game.invited', seat: seat.seat });
}
