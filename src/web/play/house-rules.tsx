import type { VNode } from 'preact';
import { rulesText, type Layout } from '../../drawing/index.js';
import { deadlineRule, paceRule, phrase } from '../../words/index.js';
import type { Game } from '../api/types.js';
import { picturePath } from '../board/picture-path.js';
import { t, words } from '../ui/say.js';
import { Fold } from '../ui/sections.js';

/** The rules in words, and the board too, for whoever cannot see it. */
export function HouseRules({ game, layout }: { game: Game; layout: Layout }): VNode {
  return (
    <Fold title={t('how-title')} card>
      <p>
        {rulesText(layout, words)} {t(`how-overshoot-${game.rules.overshoot}`)}
      </p>
      {game.rules.turnsPerRound && <p>{words.sayAll(paceRule(game))}</p>}
      <p>{words.sayAll(deadlineRule(game))}</p>
      {(['ladder', 'snake'] as const).map((kind) => {
        const jumps = layout.jumps
          .filter((jump) => jump.kind === kind)
          .map(({ from, to }) => phrase('how-jump', { from, to }));
        return <p class="quiet">{t(`how-each-${kind}`, { jumps, count: jumps.length })}</p>;
      })}
      <a href={picturePath(`/boards/${game.boardId}/image.svg`)} download="board.svg">
        {t('ui-download-picture')}
      </a>
    </Fold>
  );
}
