import { isolated, phrase, type Argument } from '../../words/index.js';
import type { Game } from '../api/types.js';
import { serverNow } from '../browser/server-clock.js';
import { t } from './say.js';
import { invitedSeat, seatToRoll } from './this-screen.js';

/** For a message's argument, or for a `<bdi>`. */
export function nameAt({ seats }: Game, seat: number): string {
  const { kind, status, name } = seats[seat];
  if (kind === 'open') return t('ui-open-seat');
  return name ?? t(status === 'invited' ? 'ui-invited-seat' : 'seat-number', { number: seat + 1 });
}

/** A list that reads "Ada, Ben and 3 others". */
export function fewNames(names: readonly string[]): readonly Argument[] {
  return names.length > 3
    ? [...names.slice(0, 2), phrase('ui-other-names', { count: names.length - 2 })]
    : names;
}

export function titleOf({ name, seats }: Game): string {
  if (name) return isolated(name);
  const names = seats.flatMap((seat) => seat.name ?? []);
  if (names.length === 0) return t('game-title');
  return names.length === 1
    ? t('ui-game-of', { name: names[0] })
    : t('ui-game-among', { names: fewNames(names) });
}

/** Where a game stands, for the people at this screen. */
export function headlineOf(game: Game): string {
  if (game.status === 'waiting')
    return t(invitedSeat(game) === null ? 'headline-waiting' : 'headline-invited');
  if (game.endReason) return resultOf(game);
  const toRoll = seatToRoll(game);
  if (toRoll !== null) return t('headline-your-turn', { name: nameAt(game, toRoll) });
  return ownOutcome(game) ?? waitingFor(game);
}

export function waitingFor(game: Game): string {
  const names = game.awaitedSeats.map((seat) => nameAt(game, seat));
  if (names.length === 0) return t('headline-computer');
  return t(pauseEnd(game) ? 'headline-paused' : 'headline-waiting-for', { names: fewNames(names) });
}

/** When the pause ends, if the game is in one. */
export function pauseEnd({ pausedUntil }: Game): string | null {
  return pausedUntil && Date.parse(pausedUntil) > serverNow() ? pausedUntil : null;
}

/** For a reader who has no more turns in a game that goes on. */
export function ownOutcome(game: Game): string | null {
  const own = game.yourSeats.map((seat) => game.seats[seat]);
  if (own.length === 0 || own.some(({ status }) => status === 'playing')) return null;
  if (own.length > 1) return t('headline-all-done');
  const [{ status, place }] = own;
  if (status === 'left') return t('headline-out');
  if (place === null) return t('headline-at-goal');
  return place === 1 ? resultOf(game) : t('headline-placed', { place });
}

function resultOf(game: Game): string {
  const { winnerSeat, yourSeats } = game;
  if (winnerSeat === null) return t('headline-stopped');
  const name = nameAt(game, winnerSeat);
  // On a shared screen "you" could be anyone.
  return t(yourSeats.length === 1 && yourSeats[0] === winnerSeat ? 'headline-you-won' : 'headline-won', {
    name,
  });
}
