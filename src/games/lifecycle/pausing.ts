import { withoutSecrets, type Caller } from '../../access/index.js';
import { Problem, SECOND } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { requireActive, requirePlaying } from '../model/conflicts.js';
import type { GameDraft } from '../model/game-draft.js';
import type { Game, Seat } from '../model/game.js';
import { isHost, requireHeldSeat } from '../model/rights.js';
import {
  extendClock,
  HOLDERS_ALLOWANCE,
  LONGEST_PAUSE,
  pauseLeft,
  restartClock,
  runsFrom,
} from '../model/turn-clock.js';

/** Stops the clock until then, or moves the end of the pause that is on. */
export function pause(draft: GameDraft, caller: Caller, until: Date, reason?: string): void {
  const holder = holderOrHost(draft.game, caller);
  requireActive(draft.game);
  stopClock(draft, holder, until);
  const { pause } = draft.game;
  if (reason === undefined || !pause) return;
  if (pause.by !== (holder?.seat ?? null)) throw Problem.invalid('/reason', phrase('pause-reason-not-yours'));
  draft.update({ pause: { ...pause, reason: withoutSecrets(reason).trim() } });
}

function stopClock(draft: GameDraft, holder: Seat | null, until: Date): void {
  const { game, now } = draft;
  if (until <= now) throw Problem.invalid('/until', phrase('pause-in-past'));
  const from = runsFrom(game, now);
  if (until.getTime() === from.getTime()) return;
  if (from !== now) requirePauser(game, holder);
  if (until < from) endEarly(draft, holder, until);
  else {
    requireAllowed(game, holder, until.getTime() - (holder ? from : now).getTime());
    if (holder) charge(draft, holder.seat, until.getTime() - from.getTime());

    const by = holder?.seat ?? null;
    const reason = from !== now && game.pause?.by === by ? game.pause.reason : null;
    draft.update({ pause: { until, by, reason }, ...restartClock(game, now, until) });
  }
  draft.announce({ type: 'game.paused', seat: holder?.seat });
}

/** Ends the pause now. With none on, it changes nothing, so it cannot be used to gain time. */
export function resume(draft: GameDraft, caller: Caller): void {
  const { game, now } = draft;
  const holder = holderOrHost(game, caller);
  requireActive(game);
  if (runsFrom(game, now) === now) return;
  requirePauser(game, holder);
  endEarly(draft, holder, now);
  draft.announce({ type: 'game.resumed', seat: holder?.seat });
}

/** The clock runs again at `restart` with a full deadline, so that nobody who counted on the pause is caught out. */
function endEarly(draft: GameDraft, holder: Seat | null, restart: Date): void {
  const { game, now } = draft;
  const { by = null, reason = null } = game.pause ?? {};

  draft.update({
    pause: restart > now ? { until: restart, by, reason } : null,
    ...restartClock(game, now, restart),
  });
  const left = draft.game.promisedAt;
  draft.update(extendClock(draft.game, now));
  if (by === null) return;

  // Unused time is given back. A holder who ends their own pause pays for the time that the full deadline
  // adds, or pausing and resuming could hold a game up for ever.
  const gained = holder && left ? (draft.game.promisedAt ?? left).getTime() - left.getTime() : 0;
  charge(draft, by, gained - (runsFrom(game, now).getTime() - restart.getTime()));
}

/** The caller's seat, or null for the host. */
function holderOrHost(game: Game, caller: Caller): Seat | null {
  return isHost(game, caller) ? null : requireHeldSeat(game, caller);
}

function requirePauser({ pause }: Game, holder: Seat | null): void {
  if (holder && holder.seat !== pause?.by) throw new Problem('forbidden', phrase('pause-not-yours'));
}

function requireAllowed(game: Game, holder: Seat | null, length: number): void {
  if (!holder) {
    if (length <= LONGEST_PAUSE) return;
    throw Problem.invalid('/until', phrase('pause-too-long', { seconds: LONGEST_PAUSE / SECOND }));
  }
  requirePlaying(game, holder.seat);
  const left = pauseLeft(holder);
  if (length <= left) return;
  throw Problem.invalid(
    '/until',
    phrase('pause-used-up', { seconds: HOLDERS_ALLOWANCE / SECOND, secondsLeft: left / SECOND }),
  );
}

function charge(draft: GameDraft, seat: number, length: number): void {
  const pausedSeconds = Math.max(0, draft.game.seats[seat].pausedSeconds + Math.ceil(length / SECOND));
  draft.updateSeat(seat, { pausedSeconds });
}
