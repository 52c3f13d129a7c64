import { HOST, type Game } from '../../games/index.js';
import { MINUTE, SECOND, type Job } from '../../platform/index.js';
import { isAwaited, type GameMail, type MailContext } from './letters/mail-context.js';
import type { GameMailJob } from './mail-jobs.js';

const SPACING = { most: 10 * MINUTE, least: 30 * SECOND };

/** A reader's place for one kind of mail. A job takes it before it sends, and gives it back if the mail does not go. */
export interface Slot {
  readonly gameId: string;
  readonly seat: number;
  readonly kind: string;
  readonly jobId: string;
  /** A mail that was written after the event of this number has told the reader already. */
  readonly sequence: number | null;
  /** The game's latest event, up to which this mail tells. */
  readonly lastEvent: number;
  /** How long ago the slot's last mail must have left. */
  readonly waitMs: number;
  /** How long this mail holds the slot. */
  readonly holdMs: number;
}

/** Null for a mail that neither waits for others nor makes them wait. */
export function slotOf(
  { id, payload }: Job<GameMailJob>,
  { pace }: GameMail,
  context: MailContext,
): Slot | null {
  const { game } = context;
  const { kind, seat, about, sequence, turn } = payload;
  const holdMs = spacingOf(game);
  const slot = {
    gameId: game.id,
    seat: seat ?? HOST,
    jobId: id,
    lastEvent: game.lastEvent,
    holdMs,
  };
  if (pace === 'spaced') {
    const name = about === undefined || about === seat ? kind : `${kind}/${about}`;
    return { ...slot, kind: name, sequence: sequence ?? null, waitMs: holdMs };
  }
  if (pace !== 'answer' || context.race || !isAwaited(context)) return null;
  // No other mail tells a reader's own throws, so an answer that has some is never needless.
  return { ...slot, kind: 'turn', sequence: turn === undefined ? (sequence ?? null) : null, waitMs: 0 };
}

/** A quarter of the deadline, so that a mail which waits still leaves time to play. */
function spacingOf({ deadline }: Game): number {
  return deadline
    ? Math.min(Math.max((deadline.seconds * SECOND) / 4, SPACING.least), SPACING.most)
    : SPACING.most;
}
