import type { Game } from '../api/types.js';
import { t } from './say.js';
import { fewNames, nameAt, pauseEnd } from './words.js';

/** Who paused the game, until when and why. */
export function pauseText(game: Game): string | null {
  const { pausedBy, pauseReason: reason } = game;
  const time = pauseEnd(game);
  if (!time) return null;
  const who =
    pausedBy === null
      ? t('absence-paused-by-host', { time })
      : t('absence-paused', { time, name: nameAt(game, pausedBy) });
  return reason ? `${who} ${t('absence-reason', { reason })}` : who;
}

/** Sentences on who is away: a pause, and the seats on autopilot. */
export function absencesOf(game: Game): string[] {
  const names = game.seats.flatMap(({ seat, status, autopilot }) =>
    autopilot && status === 'playing' && !game.endReason ? nameAt(game, seat) : [],
  );
  const autopilots =
    names.length > 0 && t('absence-autopilot', { names: fewNames(names), count: names.length });
  return [pauseText(game), autopilots].flatMap((text) => text || []);
}
