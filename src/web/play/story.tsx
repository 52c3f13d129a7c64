import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Turn } from '../api/types.js';
import { Marker } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { Card } from '../ui/sections.js';
import type { Snapshot } from './game-feed.js';

const TOLD = { least: 3, most: 20 };

/** What happened from the reader's own last roll on, and always the last few turns. */
export function Story({ game, turns }: Snapshot): VNode | null {
  if (turns.length === 0) return null;
  const mine = turns.findLastIndex(
    ({ seat, playedBy }) => playedBy === 'player' && seat !== null && game.yourSeats.includes(seat),
  );
  const missed = game.yourSeats.length > 0 ? turns.length - 1 - mine : 0;
  const told = turns.slice(-Math.min(Math.max(missed + 1, TOLD.least), TOLD.most));
  const firstMissed = game.nextTurn - missed;

  return (
    <Card title="What happened">
      <ol class="story">
        {told.map(({ number, seat, text }) => (
          <li key={number} class={number >= firstMissed ? 'missed' : undefined}>
            {seat !== null && <Marker seat={seat} />}
            <span>{text}</span>
          </li>
        ))}
      </ol>
      <a href={pathTo(`/replay/${game.id}${location.hash}`)}>Replay every turn</a>
    </Card>
  );
}

/** Reads out each turn that is played while the page is open, and then whose turn it is. */
export function Announcer({ turns, headline }: { turns: readonly Turn[]; headline: string | null }): VNode {
  const latest = turns.at(-1)?.number ?? 0;
  const known = useRef(latest).current;
  return (
    <div class="unseen" role="log" aria-live="polite">
      {turns
        .filter(({ number }) => number > known)
        .slice(-TOLD.most)
        .map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
      {headline && <p key={`${latest} ${headline}`}>{headline}</p>}
    </div>
  );
}
