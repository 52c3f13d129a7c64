import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Layout } from '../../drawing/index.js';
import type { Game, Turn } from '../api/types.js';
import { pauseText } from '../ui/absences.js';
import { t } from '../ui/say.js';
import { GameOptions } from './game-options.js';
import { HouseRules } from './house-rules.js';
import { hasLinksToGive, Invitations } from './invitations.js';
import { PauseOptions } from './pause.js';
import { SeatList } from './seat-list.js';
import { Story } from './story.js';
import { TableTalk } from './table-talk.js';
import type { Table } from './table.js';

interface Props {
  readonly table: Table;
  readonly turns: readonly Turn[];
  readonly layout: Layout;
  /** False while the links stand above the board. */
  readonly withLinks: boolean;
}

/** All that is not needed to roll. On a phone it is below the first screen. */
export function SidePanel({ table, turns, layout, withLinks }: Props): VNode {
  const { game } = table;
  const [hadLinksToGive] = useState(hasLinksToGive(table));
  // The links go before the story until everyone has shown up.
  const linksFirst = hadLinksToGive && !game.endReason && !hasEveryonePlayed(game, turns);
  return (
    <div class="stack side">
      {game.clientSeedsIgnored && <p class="notice">{t('play-restored')}</p>}
      {withLinks && linksFirst && <Invitations key="links" table={table} open />}
      <Story table={table} turns={turns} paused={pauseText(game)} />
      <SeatList {...table} />
      <TableTalk {...table} />
      {withLinks && !linksFirst && <Invitations key="links" table={table} open={false} />}
      <HouseRules game={game} layout={layout} />
      <PauseOptions {...table} />
      <GameOptions {...table} />
    </div>
  );
}

function hasEveryonePlayed({ seats }: Game, turns: readonly Turn[]): boolean {
  return seats.every(({ seat, status }) => status === 'left' || turns.some((turn) => turn.seat === seat));
}
