import type { VNode } from 'preact';
import { highlightsOf, type Highlight } from '../../analysis/index.js';
import type { Game } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { loadTurns } from '../replay/history.js';
import { useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { nameAt } from '../ui/words.js';

/** The play screen keeps only the latest turns, so this reads them all. An ending is whole without it. */
export function Highlights({ game }: { game: Game }): VNode {
  const facts = useLoad(async () => highlightsOf(await loadTurns(game), game.winnerSeat));
  return (
    <ul class="story highlights" aria-label={t('cheer-facts')}>
      {facts.value?.map((fact) => (
        <li>
          <Marker character={game.seats[fact.seat].character} />
          <span>{tell(fact, nameAt(game, fact.seat))}</span>
        </li>
      ))}
    </ul>
  );
}

function tell(fact: Highlight, name: string): string {
  if (fact.kind === 'comeback') return t('cheer-comeback', { name, cells: fact.cells });
  if (fact.kind === 'snakes') return t('cheer-snakes', { name, count: fact.count });
  return t(fact.kind === 'climb' ? 'cheer-climb' : 'cheer-slide', { name, from: fact.from, to: fact.to });
}
