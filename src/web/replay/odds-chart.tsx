import type { VNode } from 'preact';
import { seatMarker } from '../../drawing/index.js';
import { about, answer, api } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { Loading, useLoad } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { nameAt, percent } from '../ui/words.js';

interface Props {
  readonly game: Game;
  readonly turn: number;
}

export function OddsChart(props: Props): VNode {
  const history = useLoad(() => answer(api.GET('/games/{id}/odds/history', about(props.game.id))));
  return (
    <Card title="Chance of winning">
      {history.value ? <Lines {...props} history={history.value} /> : <Loading load={history} />}
    </Card>
  );
}

function Lines({ game, turn, history }: Props & { history: Schemas['OddsHistory'] }): VNode {
  const points = history.points.flatMap(({ turn, winChanceBySeat }) =>
    winChanceBySeat ? [{ turn, chances: winChanceBySeat }] : [],
  );
  const now = points.findLast((point) => point.turn <= turn);
  const notes = history.notes.map((note) => <p class="quiet">{note}</p>);
  if (!now) return <>{notes}</>;

  const last = Math.max(points[points.length - 1].turn, 1);
  const line = (seat: number): string =>
    points.map(({ turn, chances }) => `${turn},${(100 - 100 * chances[seat]).toFixed(1)}`).join(' ');
  return (
    <>
      <div class="chart">
        <div class="levels" aria-hidden="true">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <svg
          viewBox={`0 0 ${last} 100`}
          preserveAspectRatio="none"
          role="img"
          aria-label="Each player’s chance of winning, turn by turn. The list below gives the figures for the chosen turn."
        >
          <path class="grid" d={`M0 0H${last}M0 50H${last}M0 100H${last}`} />
          {game.seats.map(({ seat }) => (
            <polyline class="line" points={line(seat)} style={{ '--seat': seatMarker(seat).colour }} />
          ))}
          <path class="mark" d={`M${now.turn} 0V100`} />
        </svg>
        <div class="axis" aria-hidden="true">
          <span>Start</span>
          <span>Turn {last}</span>
        </div>
      </div>
      <ul class="seats">
        {game.seats.map(({ seat }) => (
          <li>
            <Marker seat={seat} />
            <bdi class="name">{nameAt(game, seat)}</bdi>
            <b>{percent(now.chances[seat])}</b>
          </li>
        ))}
      </ul>
      {now.turn !== turn && <p class="quiet">As things stood after turn {now.turn}.</p>}
      {notes}
    </>
  );
}
