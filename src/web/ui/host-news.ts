import type { Game, Seat } from '../api/types.js';
import { t } from './say.js';
import { nameAt } from './words.js';

/* What a host should know of a seat. The fields behind it are in the host's view of a game alone. */

export function mailTroubleOf(game: Game, { seat, status, mailStatus }: Seat): string | null {
  if (game.endReason || status === 'left') return null;
  if (!mailStatus || mailStatus === 'pending' || mailStatus === 'sent') return null;
  return t(`host-news-${mailStatus}`, { name: nameAt(game, seat) });
}

export function declineOf({ status }: Game, { declinedBy }: Seat): string | null {
  return status === 'waiting' && declinedBy ? t('host-news-declined', { name: declinedBy }) : null;
}
