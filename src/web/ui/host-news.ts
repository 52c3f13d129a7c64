import { isolated } from '../../words/index.js';
import type { Game, Seat } from '../api/types.js';
import { nameAt } from './words.js';

/* What a host should know of a seat. The fields behind it are in the host's view of a game alone. */

const MAIL_TROUBLE: Partial<Record<NonNullable<Seat['mailStatus']>, (name: string) => string>> = {
  failed: (name) => `Mail to ${name} could not be delivered.`,
  delayed: (name) => `Mail to ${name} is held up, and will be tried again.`,
  unsubscribed: (name) => `${name} has turned mail off, and is not told of this game.`,
};

export function mailTroubleOf(game: Game, { seat, status, mailStatus }: Seat): string | null {
  if (game.endReason || status === 'left' || !mailStatus) return null;
  return MAIL_TROUBLE[mailStatus]?.(nameAt(game, seat)) ?? null;
}

export function declineOf({ status }: Game, { declinedBy }: Seat): string | null {
  return status === 'waiting' && declinedBy ? `${isolated(declinedBy)} will not be playing.` : null;
}
