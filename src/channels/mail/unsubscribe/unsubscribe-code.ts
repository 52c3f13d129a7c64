import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Game } from '../../../games/index.js';

/*
 * A code is 48 bytes: the game's id, the key of the address, and a seal made with the game's secret.
 * So nothing is stored until someone uses one, it outlasts its seat, and it cannot play a turn.
 */

type Sealer = Pick<Game, 'id' | 'linkSecret'>;

export function unsubscribeCode(game: Sealer, addressKey: string): string {
  return endedWell(sealed(game, addressKey));
}

/** Mail programs take a last `-` or `_` for punctuation, and leave it out of the link. */
function endedWell(code: string): string {
  return code.replace(/[-_]$/, 'A');
}

function sealed({ id, linkSecret }: Sealer, addressKey: string): string {
  const seal = createHmac('sha256', linkSecret)
    .update(`unsubscribe:${addressKey}`)
    .digest('hex')
    .slice(0, 32);
  return Buffer.from(id.replaceAll('-', '') + addressKey + seal, 'hex').toString('base64url');
}

/** What a code claims. `isSealedBy` tells whether to believe it. */
export function readUnsubscribeCode(code: string): { gameId: string; addressKey: string } | null {
  if (!/^[\w-]{64}$/.test(code)) return null;
  const hex = Buffer.from(code, 'base64url').toString('hex');
  const gameId = hex.slice(0, 32).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return { gameId, addressKey: hex.slice(32, 64) };
}

/** The seal's last character counts as `endedWell` leaves it. */
export function isSealedBy(game: Sealer, addressKey: string, code: string): boolean {
  return timingSafeEqual(Buffer.from(unsubscribeCode(game, addressKey)), Buffer.from(endedWell(code)));
}
