import type { VNode } from 'preact';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { t } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { usePulse } from '../ui/use-pulse.js';
import { fewNames, nameAt, ownOutcome, waitingFor } from '../ui/words.js';
import { pauseEnd } from './table.js';

/** The round, who is awaited if the headline does not say, and the clock. */
export function Progress({ game }: { game: Game }): VNode | null {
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
  const race = raceText(game);
  if (parts.length === 0) return null;
  return (
    <p class="progress">
      {parts.flatMap((part, index) => (index > 0 ? [' · ', part] : [part]))}
      {race && <span class="race">{race}</span>}
    </p>
  );
}

/** In rounds, someone at the goal has not won while another seat can get there in fewer turns. */
function raceText(game: Game): string | null {
  const leader = game.seats.find(({ status, place, canWin }) => status === 'finished' && !place && canWin);
  if (!leader) return null;
  const chasers = game.seats.filter((seat) => seat.canWin && seat !== leader);
  const names = fewNames(chasers.map(({ seat }) => nameAt(game, seat)));
  return t('roll-can-catch', { names, leader: nameAt(game, leader.seat) });
}

function clockOf(game: Game): VNode | string | null {
  const time = pauseEnd(game);
  if (time) return t('pausing-until', { time });
  if (game.dueAt) return <TimeLeft dueAt={game.dueAt} />;
  return game.deadline && game.awaitedSeats.length > 0 ? t('roll-clock-waits') : null;
}

function TimeLeft({ dueAt }: { dueAt: string }): VNode {
  usePulse(1000);
  const seconds = Math.floor((Date.parse(dueAt) - serverNow()) / 1000);
  return <span role="timer">{t(seconds > 0 ? 'roll-time-left' : 'roll-time-up', { seconds })}</span>;
}
