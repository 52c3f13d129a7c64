import type { VNode } from 'preact';
import { CHARACTER_COLOURS } from '../../drawing/index.js';
import { about, answer, api } from '../api/client.js';
import type { Game } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { Loading, type Load } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { nameAt } from '../ui/words.js';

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
    <Card title={t('odds-title')}>
      {odds.value ? <Lines {...props} points={odds.value} /> : <Loading load={odds} />}
    </Card>
  );
}

function Lines({ game, turn, points }: Props & { points: readonly OddsPoint[] }): VNode {
  const now = points.findLast((point) => point.turn <= turn);
  if (!now) return <p class="quiet">{t(game.rules.capture ? 'odds-none-capture' : 'odds-none-too-many')}</p>;

  const seats = game.seats.filter(({ kind, status }) => kind !== 'open' || status === 'open');
  const last = Math.max(points[points.length - 1].turn, 1);
  const line = (seat: number): string =>
    points.map(({ turn, chances }) => `${turn},${(100 - 100 * chances[seat]).toFixed(1)}`).join(' ');
  return (
    <>
      <div class="chart">
        <div class="levels" aria-hidden="true">
          {[1, 0.5, 0].map((share) => (
            <span>{t('odds-exactly', { share })}</span>
          ))}
        </div>
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" role="img" aria-label={t('odds-chart')}>
          <path class="grid" d={`M0 0H${last}M0 50H${last}M0 100H${last}`} />
          {seats.map(({ seat, character }) => (
            <polyline class="line" points={line(seat)} style={{ '--seat': CHARACTER_COLOURS[character] }} />
          ))}
          <path class="mark" d={`M${now.turn} 0V100`} />
        </svg>
        <div class="axis" aria-hidden="true">
          <span>{t('odds-start')}</span>
          <span>{t('replay-turn', { turn: last })}</span>
        </div>
      </div>
      <ul class="seats">
        {seats.map(({ seat, character }) => (
          <li>
            <Marker character={character} />
            <span class="name">
              <bdi>{nameAt(game, seat)}</bdi>
            </span>
            <b>{chanceInWords(now.chances[seat])}</b>
          </li>
        ))}
      </ul>
      {now.turn !== turn && <p class="quiet">{t('odds-as-of', { turn: now.turn })}</p>}
    </>
  );
}

/** Rounding must not make a result look certain while it is open. */
function chanceInWords(chance: number): string {
  if (chance > 0 && chance < 0.005) return t('odds-under', { share: 0.01 });
  return chance >= 0.995 && chance < 1
    ? t('odds-over', { share: 0.99 })
    : t('odds-exactly', { share: chance });
}
