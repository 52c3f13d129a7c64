import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { luckAfter, noLuckYet, type SeatLuck } from '../../analysis/index.js';
import { phrase } from '../../words/index.js';
import { Marker } from '../board/pieces.js';
import { Bars } from '../ui/bars.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';
import type { History } from './history.js';

const MOST_FACES_LABELLED = 12;

/** Each seat's throws against what fair dice give. */
export function Luck({ game, turns, states }: History): VNode {
  const seats = useMemo(
    () => luckAfter(noLuckYet(game.dice, game.seats.length), turns.slice(0, states.length - 1)),
    [turns],
  );
  return (
    <Card title={t('luck-title')}>
      <p class="quiet">{t('luck-about')}</p>
      <div class="stack">
        {seats
          .filter(({ seat }) => game.seats[seat].kind !== 'open')
          .map((luck) => (
            <SeatBars game={game} luck={luck} />
          ))}
      </div>
    </Card>
  );
}

function SeatBars({ game, luck }: { game: History['game']; luck: SeatLuck }): VNode {
  const { seat, throws, faceCounts, snakes, ladders } = luck;
  const fair = faceCounts.reduce((sum, count) => sum + count, 0) / faceCounts.length;
  const counts = faceCounts.map((count, index) => phrase('luck-face', { face: index + 1, count }));
  const faces = faceCounts.map((_, index) => index + 1);
  const few = faces.length <= MOST_FACES_LABELLED;
  return (
    <div class="luck">
      <div>
        <h3>
          <Marker character={game.seats[seat].character} /> <bdi>{nameAt(game, seat)}</bdi>
        </h3>
        <p class="quiet">{t('luck-throws', { throws })}</p>
        <p class="quiet">{t('luck-jumps', { ladders, snakes })}</p>
      </div>
      <div>
        <Bars label={t('luck-chart', { counts, fair })} values={faceCounts} marks={faces.map(() => fair)} />
        <div class={few ? 'axis under-bars' : 'axis'} aria-hidden="true">
          {(few ? faces : [1, faces.length]).map((face) => (
            <span>{face}</span>
          ))}
        </div>
      </div>
    </div>
  );
}
