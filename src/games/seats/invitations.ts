import { Problem } from '../../platform/index.js';
import { conflict, requireNotOver } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { NOBODY, type Seat } from '../model/game.js';
import { nextLinkVersion, reseat } from './seating.js';

/* What a host does about a seat's name, address and link. */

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

/** A host must not be able to take over someone's seat, so its mail must have failed, and the whole table is told. */
function offerAddress(draft: GameDraft, seat: Seat, email: string): void {
  const { game } = draft;
  if (seat.mailStatus !== 'failed' || game.state.pieces[seat.seat].status === 'left') {
    throw conflict(
      game,
      'seat-unavailable',
      'The address of a seat that has accepted can be changed only while it plays, and once its mail has failed for good.',
    );
  }
  draft.updateSeat(seat.seat, { pendingEmail: email, pendingLinkVersion: nextLinkVersion(seat) });
  draft.announce({ type: 'seat.address-offered', seat: seat.seat });
  draft.announce({ type: 'seat.address-changed', seat: seat.seat });
}

/** The first of a seat's two links to be used settles its address, and ends the other. */
export function settleAddress(draft: GameDraft, seat: Seat, usedLink: 'old' | 'new'): void {
  const { pendingEmail: email, pendingLinkVersion: linkVersion } = seat;
  if (email === null) return;
  draft.updateSeat(seat.seat, {
    pendingEmail: null,
    ...(usedLink === 'new' && { email, linkVersion, mailStatus: 'sent' }),
  });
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
  draft.updateSeat(seat.seat, { linkVersion: nextLinkVersion(seat), mailStatus: null });
  if (seat.email !== null)
    draft.announce({ type: seat.accepted ? 'seat.link-renewed' : 'game.invited', seat: seat.seat });
}
