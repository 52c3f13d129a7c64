import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { absencesOf } from '../ui/absences.js';
import { Button } from '../ui/button.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { usePolled } from '../ui/use-polled.js';
import { titleOf } from '../ui/words.js';

const FIRST_SHOWN = 5;
export const MOST_SHOWN = 1000;
const REFRESH_MS = 30_000;

export interface Entry {
  readonly game: Game;
  /** Of the seat that the entry leads to, if the sign-in does not play it. */
  readonly token?: string;
  readonly summary: string;
  /** Whether the game is waiting for the reader. */
  readonly awaiting?: boolean;
  /** What its host should know. */
  readonly news?: string;
}

export interface Listing {
  readonly entries: readonly Entry[];
  readonly hasMore: boolean;
}

interface Props {
  readonly title: string;
  readonly empty: string;
  readonly load: (limit: number) => Promise<Listing>;
  readonly children?: ComponentChildren;
}

export function GameList({ title, empty, load, children }: Props): VNode {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const listing = usePolled(REFRESH_MS, () => load(limit), [limit]);
  const { entries, hasMore } = listing.value ?? {};
  return (
    <Card title={title}>
      {!entries && <Loading load={listing} />}
      {entries && listing.error && <Notice look="quiet" text={t('home-list-stale')} />}
      {entries?.length === 0 && <p class="quiet">{empty}</p>}
      <ul class="games">
        {entries?.map(({ game, token, summary, awaiting, news }) => (
          <li key={token ?? game.id}>
            <a
              href={pathTo(`/play/${game.id}${token ? `#${token}` : ''}`)}
              class={awaiting ? 'awaiting' : undefined}
            >
              <b>{titleOf(game)}</b>
              <span>{summary}</span>
              {absencesOf(game).map((note) => (
                <span class="quiet">{note}</span>
              ))}
              {news && <span class="news">{news}</span>}
            </a>
          </li>
        ))}
      </ul>
      {hasMore && limit < MOST_SHOWN && (
        <Button
          label={t('home-show-more')}
          look="plain"
          onPress={() => setLimit(Math.min(4 * limit, MOST_SHOWN))}
        />
      )}
      {children}
    </Card>
  );
}
