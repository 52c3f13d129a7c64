import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isToldAlone } from '../../engine/index.js';
import type { Game, Turn } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import type { Table } from './table.js';

const TOLD = { least: 3, most: 20 };

interface Props {
  readonly table: Table;
  readonly turns: readonly Turn[];
}

/** Whether someone at this screen rolled it themselves. */
export function isOwnRoll({ seat, kind, playedBy, onBehalf }: Turn, { yourSeats }: Game): boolean {
  return kind === 'roll' && playedBy === 'player' && !onBehalf && seat !== null && yourSeats.includes(seat);
}

/** What happened from the reader's own last roll on, and always the last few turns. */
export function Story({
  table: { game, tell },
  turns,
  paused,
}: Props & { paused: string | null }): VNode | null {
  if (turns.length === 0 && !paused) return null;
  const lastOwn = turns.findLast((turn) => isOwnRoll(turn, game));
  const seenUpTo = game.yourSeats.length > 0 ? (lastOwn?.number ?? 0) : Infinity;
  // One press plays all of a round's turns, and its owner wants to read each.
  const ownRound = turns
    .filter(({ seat, number }) => seat === lastOwn?.seat && number <= seenUpTo)
    .slice(-(game.rules.turnsPerRound ?? 1));
  const told = turns.filter(isToldAlone).filter((turn, index, all) => {
    const age = all.length - index;
    return age <= TOLD.least || (age <= TOLD.most && turn.number > seenUpTo) || ownRound.includes(turn);
  });

  return (
    <Card title={t('play-story')}>
      <ol class="story">
        {told.map((turn) => (
          <li key={turn.number} class={turn.number > seenUpTo ? 'missed' : undefined}>
            {turn.seat !== null && <Marker character={game.seats[turn.seat].character} />}
            <span>{tell(turn)}</span>
          </li>
        ))}
        {paused && <li>{paused}</li>}
      </ol>
      <a href={pathTo(`/replay/${game.id}`)}>{t('play-replay-turns')}</a>
    </Card>
  );
}

/** A deadline that was missed since the reader last rolled: their own, or else the latest. */
export function MissedDeadline({ table: { game, tell }, turns }: Props): VNode | null {
  const plays = game.yourSeats.length > 0;
  const unseen = turns.slice(plays ? turns.findLastIndex((turn) => isOwnRoll(turn, game)) + 1 : -1);
  const missed = unseen.filter(({ playedBy }) => playedBy === 'deadline');
  const told = missed.findLast(({ seat }) => seat !== null && game.yourSeats.includes(seat)) ?? missed.at(-1);
  return told ? <p class="notice missed-deadline">{tell(told)}</p> : null;
}

/** Reads out each turn that is played while the page is open, and then whose turn it is. */
export function Announcer({ table: { tell }, turns, headline }: Props & { headline: string | null }): VNode {
  const latest = turns.at(-1)?.number ?? 0;
  const known = useRef(latest).current;
  return (
    <div class="unseen" role="log" aria-live="polite">
      {turns
        .filter(isToldAlone)
        .filter(({ number }) => number > known)
        .slice(-TOLD.most)
        .map((turn) => (
          <p key={turn.number}>{tell(turn)}</p>
        ))}
      {headline && <p key={`${latest} ${headline}`}>{headline}</p>}
    </div>
  );
}
