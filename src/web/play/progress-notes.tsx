import type { VNode } from 'preact';
import { restRule } from '../../words/index.js';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { absencesOf } from '../ui/absences.js';
import { t, words } from '../ui/say.js';
import { fewNames, nameAt, pauseEnd } from '../ui/words.js';
import { whyBeatenHere } from './surprise.js';

/** What explains where a game in play stands. */
export function ProgressNotes({ game }: { game: Game }): VNode | null {
  const notes = [...absencesOf(game), restText(game), raceText(game), whyBeatenHere(game)].filter(Boolean);
  return notes.length > 0 ? (
    <p class="progress">
      {notes.map((note) => (
        <span class="race">{note}</span>
      ))}
    </p>
  ) : null;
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
