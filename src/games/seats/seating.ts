import type { PlayerCaller } from '../../access/index.js';
import type { Character } from '../../drawing/index.js';
import { Problem } from '../../platform/index.js';
import { addressKey } from '../../players/index.js';
import { phrase } from '../../words/index.js';
import { conflict, requireNotOver, requirePlaying, requireWaiting } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { NO_LOCALE, NOBODY, seatedPlayer, type Game, type Occupant, type Seat } from '../model/game.js';
import { requireServerCanRoll } from '../model/manual-dice.js';
import { seating } from '../model/new-game.js';
import { heldSeat } from '../model/rights.js';
import { NO_MAIL_YET } from '../model/seat-mail.js';

/* Coming to a seat and leaving it. Who may ask for each is for `SeatsService` to check. */

/** A version that no link of this seat has had, so that no token which was ended comes back. */
export function nextLinkVersion({ linkVersion, pendingLinkVersion }: Seat): number {
  return Math.max(linkVersion, pendingLinkVersion) + 1;
}

/** Gives a seat of a waiting game to someone else, or to nobody, and ends its tokens. */
export function reseat(draft: GameDraft, seat: Seat, occupant: Occupant): void {
  draft.updateSeat(seat.seat, { linkVersion: nextLinkVersion(seat), ...seating(occupant, draft.now) });
}

export function join(draft: GameDraft, player: PlayerCaller): void {
  const { game } = draft;
  requireWaiting(game);
  const held = heldSeat(game, player);
  if (held)
    throw conflict(
      game,
      'seat-unavailable',
      phrase('seat-already-held', { seat: held.seat, accepted: held.accepted }),
    );
  const open = game.seats.find(({ kind }) => kind === 'open');
  if (!open) throw conflict(game, 'seat-unavailable', phrase('no-open-seat'));
  reseat(draft, open, { ...seatedPlayer(player), accepted: true });
  if (player.id !== game.hostId) draft.announce({ type: 'seat.joined', seat: open.seat });
}

export function accept(draft: GameDraft, { seat, accepted }: Seat): void {
  requireWaiting(draft.game);
  if (!accepted) draft.updateSeat(seat, { accepted: true, answerBy: null });
}

/** The name stays for the host to see. A guest's does not, since erasure would have no way to find it. */
export function decline(draft: GameDraft, seat: Seat): void {
  const { name, email, playerId } = seat;
  requireWaiting(draft.game);
  reseat(draft, seat, NOBODY);
  if (playerId !== null && playerId === draft.game.hostId) return;
  const key = email === null ? playerId : addressKey(email);
  if (name !== null && key !== null) draft.updateSeat(seat.seat, { declined: { name, key } });
  draft.announce({ type: 'seat.declined', seat: seat.seat, playerId: playerId ?? undefined });
}

/** The host takes back a seat of a game that has not started. */
export function remove(draft: GameDraft, seat: Seat): void {
  reseat(draft, seat, NOBODY);
  if (seat.playerId !== null)
    draft.announce({ type: 'seat.removed', seat: seat.seat, playerId: seat.playerId });
}

/** Takes whoever sits there out of the game, and leaves nothing of who they were. */
export function erase(draft: GameDraft, seat: Seat, onBehalf = false): void {
  const { status, state, hostId } = draft.game;
  if (status === 'waiting') {
    reseat(draft, seat, NOBODY);
    if (seat.kind !== 'guest' && seat.playerId !== hostId)
      draft.announce({ type: 'seat.declined', seat: seat.seat });
    return;
  }
  if (status === 'active' && state.pieces[seat.seat].status === 'playing')
    draft.play({ kind: 'resign', seat: seat.seat, playedBy: 'player' }, { onBehalf });
  draft.updateSeat(seat.seat, {
    name: null,
    email: null,
    mail: NO_MAIL_YET,
    playerId: null,
    externalId: null,
    autopilot: false,
    listens: false,
    ...NO_LOCALE,
  });
}

/** In a rematch the first seat plays last, and the others move up. */
export function seatInRematch({ seats }: Game, seat: number): number {
  return (seat + seats.length - 1) % seats.length;
}

/** A rematch copies a seat without asking its holder, so the copy is erased with it unless they have taken it up. */
export function eraseCopy(draft: GameDraft, { name, email, playerId }: Occupant, seatNumber: number): void {
  const seat = draft.game.seats[seatNumber];
  const isTakenUp = seat.kind === 'guest' ? draft.game.startedAt !== null : seat.accepted;
  const isTheirs =
    seat.email === email && seat.playerId === playerId && (email !== null || seat.name === name);
  if (name !== null && isTheirs && !isTakenUp) erase(draft, seat);
  else if (seat.declined?.key === (email === null ? playerId : addressKey(email)))
    draft.updateSeat(seatNumber, { declined: null });
}

export function setAutopilot(draft: GameDraft, { seat }: Seat, autopilot: boolean): void {
  const { game } = draft;
  if (autopilot) requireServerCanRoll(game.dice, '/autopilot', phrase('real-dice-with-autopilot'));
  requireNotOver(game);
  requirePlaying(game, seat);
  draft.updateSeat(seat, { autopilot });
}

export function requireFreeCharacter(
  others: readonly Pick<Occupant, 'character'>[],
  character: Character | undefined,
  pointer: string,
): void {
  if (character && others.some((other) => other.character === character))
    throw Problem.invalid(pointer, phrase('character-taken'));
}
