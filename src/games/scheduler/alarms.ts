import { missedTurnKind, type OnMiss } from '../../engine/index.js';
import { automaticActionOf, awaitedSeatsOf, dueAtOf, timedSeatsOf } from '../model/awaited.js';
import type { GameDraft } from '../model/game-draft.js';

/** Does whatever the clock says is due. */
export function ringAlarms(draft: GameDraft): void {
  const { game, now } = draft;
  if (game.status === 'waiting') return tellOfUnanswered(draft);

  if (game.pause && game.pause.until <= now) {
    draft.update({ pause: null });
    draft.announce({ type: 'game.resumed' });
  }
  const dueAt = dueAtOf(game);
  if (game.deadline && dueAt && dueAt <= now) missDeadline(draft, game.deadline.onMiss);
  else if (game.remindAt && game.remindAt <= now) {
    draft.update({ remindAt: null });
    for (const seat of awaitedSeatsOf(game)) draft.announce({ type: 'turn.reminder', seat });
  }
}

/** The seats that do not fit this commit are still overdue after it, and go in the next. */
function missDeadline(draft: GameDraft, onMiss: OnMiss): void {
  const { round } = draft;
  for (const seat of timedSeatsOf(draft.game)) {
    if (round !== null && !draft.owesIn(round, seat)) continue;
    if (!draft.hasRoomFor(seat)) return;
    do {
      const kind = missedTurnKind(draft.game.state.pieces[seat], onMiss);
      draft.play(automaticActionOf(draft.game, seat) ?? { kind, seat, playedBy: 'deadline' });
    } while (draft.owesIn(round, seat));
  }
}

function tellOfUnanswered(draft: GameDraft): void {
  for (const { seat, accepted, answerBy } of draft.game.seats) {
    if (accepted || !answerBy || answerBy > draft.now) continue;
    draft.updateSeat(seat, { answerBy: null });
    draft.announce({ type: 'seat.unanswered', seat });
  }
}
