import type { VNode } from 'preact';
import { restRule } from '../../words/index.js';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { t, words } from '../ui/say.js';
import { seatToRoll } from '../ui/this-screen.js';
import { usePulse } from '../ui/use-pulse.js';
import { absencesOf, fewNames, nameAt, ownOutcome, pauseEnd, waitingFor } from '../ui/words.js';
import { whyBeatenHere } from './surprise.js';

/** The round, who is awaited if the headline does not say, the clock, and what explains them. */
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
  const notes = [...absencesOf(game), restText(game), raceText(game), whyBeatenHere(game)].filter(Boolean);
  if (parts.length + notes.length === 0) return null;
  return (
    <p class="progress">
      {parts.flatMap((part, index) => (index > 0 ? [' · ', part] : [part]))}
      {notes.map((note) => (
        <span class="race">{note}</span>
      ))}
    </p>
  );
}

/** In rounds, someone at the goal has not won while another seat can get there in fewer turns. */
function raceText(game: Game): string | null {
  const leader = game.seats.find(({ status, place, canWin }) => status === 'finished' && !place && canWin);
  if (!leader) return null;
  const chasers = game.seats.filter((seat) => seat.canWin && seat !== leader);
  if (chasers.length === 0) return t('roll-none-can-catch', { leader: nameAt(game, leader.seat) });
  const names = fewNames(chasers.map(({ seat }) => nameAt(game, seat)));
  return t('roll-can-catch', { names, leader: nameAt(game, leader.seat) });
}

/** Says why more time is left than a turn is allowed. */
function restText(game: Game): string | null {
  const { deadline, dueAt } = game;
  if (!deadline || !dueAt || pauseEnd(game)) return null;
  return Date.parse(dueAt) - serverNow() > deadline.seconds * 1000 ? words.sayAll(restRule(game)) : null;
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
