import type { VNode } from 'preact';
import { rulesText, type Layout } from '../../drawing/index.js';
import type { Game } from '../api/types.js';
import { Fold } from '../ui/sections.js';
import { deadlineText, diceWarning, paceText } from '../ui/terms.js';

const OVERSHOOT = {
  stay: 'You need the exact number to finish.',
  bounce: 'Too high a roll bounces back from the finish.',
  win: 'You do not need the exact number to finish.',
};

/** The rules in words, and the board too, for whoever cannot see it. */
export function HouseRules({ game, layout }: { game: Game; layout: Layout }): VNode {
  const pace = paceText(game);
  const warning = diceWarning(game);
  const jumps = (kind: string): string =>
    layout.jumps.flatMap((jump) => (jump.kind === kind ? [`${jump.from} to ${jump.to}`] : [])).join(', ') ||
    'none';

  return (
    <Fold title="How to play" card>
      <p>
        {rulesText(layout)} {OVERSHOOT[game.rules.overshoot]}
      </p>
      {pace && <p>{pace} Places go by the turns taken to reach the goal, whoever pressed first.</p>}
      <p>{deadlineText(game)}</p>
      {warning && <p>{warning}</p>}
      <p class="quiet">Ladders take you up: {jumps('ladder')}.</p>
      <p class="quiet">Snakes take you down: {jumps('snake')}.</p>
    </Fold>
  );
}
