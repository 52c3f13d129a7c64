import type { VNode } from 'preact';
import { seatMarker } from '../../drawing/index.js';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { Loading, type Load } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { nameAt, percent } from '../ui/words.js';

export interface OddsPoint {
  readonly turn: number;
  readonly chances: readonly number[];
}

interface Props {
  readonly game: Game;
  readonly turn: number;
}

/** The chances after the game's turns, where the server can give them. Turns played since `game` was read are left out. */
export async function loadOdds({ id, nextTurn }: Game): Promise<OddsPoint[]> {
  const { points } = await answer(api.GET('/games/{id}/odds/history', about(id)));
  return points.flatMap(({ turn, winChanceBySeat: chances }) =>
    chances && turn < nextTurn ? [{ turn, chances }] : [],
  );
}

export function OddsChart({ odds, ...props }: Props & { odds: Load<OddsPoint[]> }): VNode {
  return (
    <Card title="Chance of winning">
      {odds.value ? <Lines {...props} points={odds.value} /> : <Loading load={odds} />}
    </Card>
  );
}

function Lines({ game, turn, points }: Props & { points: readonly OddsPoint[] }): VNode {
  const now = points.findLast((point) => point.turn <= turn);
  if (!now)
    return (
      <p class="quiet">
        {game.rules.capture
          ? 'The chances cannot be worked out in a game where pieces send each other back.'
          : 'The chances cannot be worked out here: this game could take too many different courses.'}
      </p>
    );

  const seats = game.seats.filter(({ kind, status }) => kind !== 'open' || status === 'open');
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
          {seats.map(({ seat }) => (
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
        {seats.map(({ seat }) => (
          <li>
            <Marker seat={seat} />
            <bdi class="name">{nameAt(game, seat)}</bdi>
            <b>{chanceInWords(now.chances[seat])}</b>
          </li>
        ))}
      </ul>
      {now.turn !== turn && <p class="quiet">As things stood after turn {now.turn}.</p>}
    </>
  );
}

/** Rounding must not make a result look certain while it is open. */
function chanceInWords(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance >= 0.995 && chance < 1 ? 'over 99%' : percent(chance);
}
