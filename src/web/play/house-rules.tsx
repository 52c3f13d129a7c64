import type { VNode } from 'preact';
import type { Layout } from '../../drawing/index.js';
import { rulesText } from '../../drawing/index.js';
import { diceCaveats } from '../../engine/index.js';
import type { Game } from '../api/types.js';
import { Fold } from '../ui/sections.js';
import { listed, duration } from '../../words/index.js';

const OVERSHOOT = {
  stay: 'You need the exact number to finish.',
  bounce: 'Too high a roll bounces back from the finish.',
  win: 'You do not need the exact number to finish.',
};
const ON_MISS = {
  roll: 'After that, the dice are rolled for you.',
  skip: 'After that the turn is lost, and three in a row put you out.',
  forfeit: 'After that you are out of the game.',
};

/** The rules in words, and the board too, for whoever cannot see it. */
export function HouseRules({ game, layout }: { game: Game; layout: Layout }): VNode {
  const { deadline, rules, dice } = game;
  const caveats = diceCaveats(dice);
  const jumps = (kind: string): string =>
    layout.jumps.flatMap((jump) => (jump.kind === kind ? [`${jump.from} to ${jump.to}`] : [])).join(', ') ||
    'none';

  return (
    <Fold title="How to play" card>
      <p>
        {rulesText(layout)} {OVERSHOOT[rules.overshoot]}
      </p>
      {deadline && (
        <p>
          You have {duration(deadline.seconds)} for each turn. {ON_MISS[deadline.onMiss]}
        </p>
      )}
      {caveats.length > 0 && <p>The dice in this game are {listed(caveats)}.</p>}
      <p class="quiet">Ladders take you up: {jumps('ladder')}.</p>
      <p class="quiet">Snakes take you down: {jumps('snake')}.</p>
    </Fold>
  );
}
