import type { VNode } from 'preact';
import { diceCaveats, type Dice } from '../../engine/index.js';
import { t } from '../ui/say.js';

/** Stands above the board of a game whose dice are not plain fair ones. */
export function DiceNotice({ dice }: { dice: Dice }): VNode | null {
  const sentences = diceCaveats(dice).map((caveat) => t(`terms-dice-${caveat}`));
  return sentences.length > 0 ? <p class="quiet strong">{sentences.join(' ')}</p> : null;
}
