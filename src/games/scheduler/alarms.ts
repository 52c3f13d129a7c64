import { missedTurnKind, type OnMiss } from '../../engine/index.js';
import { after, SECOND } from '../../platform/index.js';
import { automaticActionOf, awaitedSeatsOf, dueAtOf, timedSeatsOf } from '../model/awaited.js';
import type { GameDraft } from '../model/game-draft.js';
import type { Game } from '../model/game.js';
import { dueAfterOutages, STOPPED, type Outage } from '../model/turn-clock.js';

/** Does whatever the clock says is due. */
export function ringAlarms(draft: GameDraft, outages: readonly Outage[]): void {
  const { game, now } = draft;
  if (game.status === 'waiting') return tellOfUnanswered(draft);

  if (game.pause && game.pause.until <= now) {
    draft.update({ pause: null });
    draft.announce({ type: 'game.resumed' });
  }
  const dueAt = dueAtOf(game);
  if (game.deadline && dueAt && dueAt <= now) {
    const promisedAt = dueAfterOutages(game, dueAt, outages);
    if (promisedAt > now) draft.update({ promisedAt });
    else missDeadline(draft, game.deadline.onMiss);
  } else if (game.remindAt && game.remindAt <= now) {
    draft.update({ remindAt: null });
    for (const seat of awaitedSeatsOf(game)) draft.announce({ type: 'turn.reminder', seat });
  }
}

/** Whether a missed deadline must wait for the `TurnInbox`, which may hold the turn. It waits a full deadline at most. */
export function waitsForInbox(game: Game, outages: readonly Outage[], readUpTo: Date, now: Date): boolean {
  const promisedAt = dueAtOf(game);
  if (!game.deadline || !promisedAt || promisedAt > now) return false;
  const dueAt = dueAfterOutages(game, promisedAt, outages);
  return (
    readUpTo < dueAt &&
    dueAt <= now &&
    now < after(dueAt, game.deadline.seconds * SECOND) &&
    hasTimedListener(game)
  );
}

/** Only a seat that is sent word of its turn can answer that word. */
export function hasTimedListener(game: Game): boolean {
  return timedSeatsOf(game).some((seat) => game.seats[seat].listens);
}

/** The seats that do not fit this commit are still overdue after it, and go in the next. */
function missDeadline(draft: GameDraft, onMiss: OnMiss): void {
  const { round } = draft;
  if (round !== null && putsAllOut(draft.game, onMiss)) return draft.update(STOPPED);
  for (const seat of timedSeatsOf(draft.game)) {
    if (round !== null && !draft.owesIn(round, seat)) continue;
    if (!draft.hasRoomFor(seat)) return;
    do {
      const kind = missedTurnKind(draft.game.state.pieces[seat], onMiss);
      draft.play(automaticActionOf(draft.game, seat) ?? { kind, seat, playedBy: 'deadline' });
    } while (draft.owesIn(round, seat));
  }
}

/** The last of them would win without a roll, so the clock waits instead, until one of them plays. */
function putsAllOut(game: Game, onMiss: OnMiss): boolean {
  const { pieces } = game.state;
  const out = timedSeatsOf(game).filter((seat) => missedTurnKind(pieces[seat], onMiss) === 'forfeit');
  const unplaced = pieces.filter(({ status, place }) => status !== 'left' && place === null);
  return out.length > 1 && out.length === unplaced.length;
}

function tellOfUnanswered(draft: GameDraft): void {
  for (const { seat, accepted, answerBy } of draft.game.seats) {
    if (accepted || !answerBy || answerBy > draft.now) continue;
    draft.updateSeat(seat, { answerBy: null });
    draft.announce({ type: 'seat.unanswered', seat });
  }
}
