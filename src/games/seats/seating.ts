import type { PlayerCaller } from '../../access/index.js';
import { Problem } from '../../platform/index.js';
import { conflict, requireNotOver, requireWaiting } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import { NOBODY, type Seat } from '../model/game.js';
import { requireServerCanRoll } from '../model/manual-dice.js';
import { heldSeat } from '../model/rights.js';

/* What can happen to a seat. Who may ask for each is for `SeatsService` to check. */

export function join(draft: GameDraft, player: PlayerCaller): void {
  const { game } = draft;
  requireWaiting(game);
  const held = heldSeat(game, player);
  if (held)
    throw conflict(
      game,
      'seat-unavailable',
      `You already hold seat ${held.seat}${held.accepted ? '' : ': accept it instead'}.`,
    );
  const open = game.seats.find(({ kind }) => kind === 'open');
  if (!open) throw conflict(game, 'seat-unavailable', 'The game has no open seat.');
  draft.updateSeat(open.seat, {
    kind: 'player',
    playerId: player.id,
    name: player.name,
    listens: player.listens,
    accepted: true,
  });
}

/** Opens a seat of a game that has not started. */
export function vacate(draft: GameDraft, { seat, linkVersion }: Seat): void {
  draft.updateSeat(seat, { ...NOBODY, linkVersion: linkVersion + 1 });
}

/** Takes whoever sits there out of the game, and leaves nothing of who they were. */
export function erase(draft: GameDraft, seat: Seat): void {
  const { status, state } = draft.game;
  if (status === 'waiting') return vacate(draft, seat);
  if (status === 'active' && state.pieces[seat.seat].status === 'playing')
    draft.play({ kind: 'resign', seat: seat.seat, playedBy: 'player' });
  draft.updateSeat(seat.seat, { name: null, email: null, playerId: null, autopilot: false, listens: false });
}

export function setAutopilot(draft: GameDraft, { seat }: Seat, autopilot: boolean): void {
  const { game } = draft;
  if (autopilot) requireServerCanRoll(game.dice, '/autopilot', 'autopilot');
  requireNotOver(game);
  const { status } = game.state.pieces[seat];
  if (status !== 'playing') throw conflict(game, 'seat-unavailable', `Seat ${seat} has already ${status}.`);
  draft.updateSeat(seat, { autopilot });
}

/** Mends an invitation by mail, or makes one for an open seat. */
export function invite(draft: GameDraft, seat: Seat, changes: { name?: string; email?: string }): void {
  const { game } = draft;
  requireNotOver(game);
  if (seat.accepted || seat.kind === 'player' || game.status !== 'waiting') {
    throw conflict(
      game,
      'seat-unavailable',
      'Only an open seat, or an invitation by mail that is not yet accepted, can be given a name and address.',
    );
  }
  const name = changes.name ?? seat.name;
  const email = changes.email?.toLowerCase() ?? seat.email;
  if (name === null || email === null)
    throw Problem.invalid(name === null ? '/name' : '/email', 'An open seat needs both a name and an email.');

  draft.updateSeat(seat.seat, {
    ...NOBODY,
    kind: 'email',
    name,
    email,
    listens: true,
    linkVersion: seat.linkVersion + 1,
    mailStatus: null,
  });
  draft.announce({ type: 'game.invited', seat: seat.seat });
}

/** Replaces the token of a guest, or of a seat that plays by mail. */
export function renewLink(draft: GameDraft, { seat, kind, email, accepted, linkVersion }: Seat): void {
  const { game } = draft;
  if (kind !== 'guest') {
    requireNotOver(game);
    if (email === null || game.state.pieces[seat].status === 'left') {
      throw conflict(
        game,
        'seat-unavailable',
        'Only a guest, or a seat that is still playing by mail, has a link.',
      );
    }
  }
  draft.updateSeat(seat, { linkVersion: linkVersion + 1, mailStatus: null });
  if (email !== null) draft.announce({ type: accepted ? 'seat.link-renewed' : 'game.invited', seat });
}
