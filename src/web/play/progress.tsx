import type { VNode } from 'preact';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { lazy } from '../ui/lazy.js';
import { t } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { usePulse } from '../ui/use-pulse.js';
import { ownOutcome, pauseEnd, waitingFor } from '../ui/words.js';

const ProgressNotes = lazy(async () => (await import('./progress-notes.js')).ProgressNotes);

/** The round, who is awaited if the headline does not say, the clock, and what explains them. */
export function Progress({ game }: { game: Game }): VNode {
  const seat = seatToRoll(game);
  const { round } = game;

  const parts = [
    round &&
      (seat === null
        ? t('roll-round', { round })
        : t('roll-round-owed', { round, turns: game.seats[seat].turnsOwed })),
    ownOutcome(game) && waitingFor(game),
    clockOf(game),
  ].filter(Boolean);
  return (
    <>
      {parts.length > 0 && (
        <p class="progress">{parts.flatMap((part, index) => (index > 0 ? [' · ', part] : [part]))}</p>
      )}
      <ProgressNotes game={game} />
    </>
  );
}

function clockOf(game: Game): VNode | string | null {
  if (pauseEnd(game)) return null;
  if (game.dueAt) return <TimeLeft dueAt={game.dueAt} />;
  return game.deadline && game.awaitedSeats.length > 0 ? t('roll-clock-waits') : null;
}

function TimeLeft({ dueAt }: { dueAt: string }): VNode {
  usePulse(1000);
  const seconds = Math.floor((Date.parse(dueAt) - serverNow()) / 1000);
  return <span role="timer">{t(seconds > 0 ? 'roll-time-left' : 'roll-time-up', { seconds })}</span>;
}
