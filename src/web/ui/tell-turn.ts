import { narration, type NarrationContext } from '../../engine/index.js';
import type { Board, Game, Turn } from '../api/types.js';
import { t, words } from './say.js';

/** A turn in the reader's words. `pieces` are from after that turn, and tell which places it settled. */
export function tellTurn(
  turn: Turn,
  { seats }: Game,
  { deck, labels }: Board,
  pieces: NarrationContext['pieces'] = seats,
): string {
  if (turn.seat !== null && seats[turn.seat].kind === 'open') return t('ui-started-with-open-seat');
  const names = seats.map(({ name }) => name);
  const missedTooMany = seats.map(({ leftBecause }) => leftBecause === 'misses');
  return words.sayAll(narration(turn, { names, deck, labels, pieces, missedTooMany }));
}
