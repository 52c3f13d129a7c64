import type { Caller } from '../../access/index.js';
import { after, Problem } from '../../platform/index.js';
import { conflict, requireNotOver } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { isOver, NOBODY, type MailFailure, type Seat } from '../model/game.js';
import { TIME_TO_ANSWER } from '../model/new-game.js';
import { heldSeat } from '../model/rights.js';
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
    throw conflict(
      game,
      'seat-unavailable',
      'Only an open seat, or an invitation by mail that is not yet accepted, can be given a name and address. Only a guest can be renamed.',
    );
  }
  if (name === null) throw Problem.invalid('/name', 'An open seat needs a name as well as an email.');
  if (email === null) return reseat(draft, seat, { ...NOBODY, kind: 'guest', name, accepted: true });
  reseat(draft, seat, { ...NOBODY, kind: 'email', name, email, externalId: seat.externalId, listens: true });
  draft.announce({ type: 'game.invited', seat: seat.seat });
}

/** A host must not be able to take over someone's seat, so its address must have been refused, and the whole table is told. */
function offerAddress(draft: GameDraft, seat: Seat, email: string): void {
  const { game } = draft;
  if (game.state.pieces[seat.seat].status === 'left')
    throw conflict(game, 'seat-unavailable', `Seat ${seat.seat} has left the game, so its address stays.`);
  if (!seat.mailRefused) {
    throw conflict(
      game,
      'seat-unavailable',
      'The address of a seat that has accepted can be changed only once a mail server has refused that address for good, and this one has not been refused. An outage, or the refusal of one message, does not count.',
    );
  }
  draft.updateSeat(seat.seat, { pendingEmail: email, pendingLinkVersion: nextLinkVersion(seat) });
  draft.announce({ type: 'seat.address-offered', seat: seat.seat });
  draft.announce({ type: 'seat.address-changed', seat: seat.seat });
}

/** The first of a seat's two links to be used settles its address, and ends the other. Once the game is over, the old address stays. */
export function settleAddress(draft: GameDraft, seat: Seat, usedLink: 'old' | 'new'): void {
  const { pendingEmail: email, pendingLinkVersion: linkVersion } = seat;
  if (email === null) return;
  draft.updateSeat(seat.seat, {
    pendingEmail: null,
    ...(usedLink === 'new' &&
      !isOver(draft.game) && { email, linkVersion, mailStatus: 'sent', mailRefused: false }),
  });
}

/** A player who holds a seat by a proved address needs no link, so their play counts as a use of the old one. */
export function keepProvedAddress(draft: GameDraft, caller: Caller): void {
  const seat = caller.kind === 'player' ? heldSeat(draft.game, caller) : undefined;
  if (seat) settleAddress(draft, seat, 'old');
}

/** A reply uses the seat's link, and shows that its mail arrives after all. */
export function noteReply(draft: GameDraft, seat: Seat): void {
  settleAddress(draft, seat, 'old');
  if (seat.mailRefused) draft.updateSeat(seat.seat, { mailRefused: false, mailStatus: 'sent' });
}

/** Notes that mail with this version of a seat's link has been given up. The host is told only what is news. */
export function noteMailFailure(
  draft: GameDraft,
  seat: Seat,
  linkVersion: number,
  failure: MailFailure,
): void {
  const tellHost = (type: 'seat.mail-failed' | 'seat.address-failed'): void => {
    if (seat.email !== null && !isOver(draft.game)) draft.announce({ type, seat: seat.seat });
  };
  if (seat.pendingEmail !== null && seat.pendingLinkVersion === linkVersion) {
    draft.updateSeat(seat.seat, { pendingEmail: null });
    return tellHost('seat.address-failed');
  }
  if (seat.linkVersion !== linkVersion || seat.mailRefused) return;
  // A player's address is not the seat's, and may be another by the next mail.
  const mailRefused = failure === 'refused' && seat.email !== null;
  if (seat.mailStatus === 'failed' && !mailRefused) return;
  draft.updateSeat(seat.seat, { mailStatus: 'failed', mailRefused });
  tellHost('seat.mail-failed');
}

/** Replaces the token of a guest, or of a seat that plays by mail. A pending address gets the new link in place of the one that failed. */
export function renewLink(draft: GameDraft, seat: Seat): void {
  const { game } = draft;
  if (seat.kind !== 'guest') {
    requireNotOver(game);
    if (seat.email === null || game.state.pieces[seat.seat].status === 'left') {
      throw conflict(
        game,
        'seat-unavailable',
        'Only a guest, or a seat that is still playing by mail, has a link.',
      );
    }
  }
  if (seat.pendingEmail !== null) {
    draft.updateSeat(seat.seat, { pendingLinkVersion: nextLinkVersion(seat) });
    return draft.announce({ type: 'seat.address-offered', seat: seat.seat });
  }
  if (seat.accepted && seat.mailRefused) {
    throw conflict(
      game,
      'seat-unavailable',
      "This seat's address has been refused, so a new link would not arrive, and its holder would be left with none. Give the seat a new address instead.",
    );
  }
  draft.updateSeat(seat.seat, {
    linkVersion: nextLinkVersion(seat),
    mailStatus: null,
    mailRefused: false,
    answerBy: seat.accepted ? null : after(draft.now, TIME_TO_ANSWER),
  });
  if (seat.email !== null)
    draft.announce({ type: seat.accepted ? 'seat.link-renewed' : 'game.invited', seat: seat.seat });
}
