import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { pathTo } from '../browser/addresses.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { Loading, useLoad, type Load } from '../ui/loading.js';
import { Card } from '../ui/sections.js';
import { headlineOf, invitedSeat, isMyTurn, titleOf } from '../ui/words.js';
import { counted } from '../../words/index.js';

const FIRST_SHOWN = 5;
const MOST_SHOWN = 1000;
const REFRESH_MS = 30_000;

/** Those that await the player come first, however old they are; then those in play; then the rest. */
export function MyGames({ session }: { session: Session }): VNode {
  const list = (query: object): Promise<Schemas['GamePage']> =>
    answer(api.GET('/players/me/games', { params: { query }, headers: bearer(session.token) })).catch(
      signOutIfUnknown,
    );

  async function load(limit: number): Promise<Schemas['GamePage']> {
    const pages = await Promise.all(
      [{ awaiting: true }, { status: 'active' }, {}].map((only) => list({ ...only, limit })),
    );
    const games = new Map(pages.flatMap(({ items }) => items).map((game) => [game.id, game]));
    return { items: [...games.values()], next: pages[2].next };
  }
  return (
    <GameList
      title="Your games"
      empty="None yet. The games that you start or join will be here."
      load={load}
      describe={headlineOf}
    />
  );
}

export function Lobby(): VNode {
  const free = ({ seats }: Game): number => seats.filter(({ kind }) => kind === 'open').length;
  async function load(limit: number): Promise<Schemas['GamePage']> {
    const { items, next } = await answer(
      api.GET('/games', { params: { query: { status: 'waiting', limit } } }),
    );
    return { items: items.filter((game) => free(game) > 0), next };
  }
  return (
    <GameList
      title="Open to anyone"
      empty="Nobody is looking for players just now. Add an open seat to your game to be listed here."
      load={load}
      describe={(game) => `${counted(free(game), 'seat')} free`}
    />
  );
}

interface Props {
  readonly title: string;
  readonly empty: string;
  readonly load: (limit: number) => Promise<Schemas['GamePage']>;
  readonly describe: (game: Game) => string;
}

function GameList({ title, empty, load, describe }: Props): VNode {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const page = useFreshLoad(() => load(limit), limit);
  const games = page.value?.items;
  return (
    <Card title={title}>
      {!games && <Loading load={page} />}
      {games?.length === 0 && <p class="quiet">{empty}</p>}
      <ul class="games">
        {games?.map((game) => (
          <li key={game.id}>
            <a
              href={pathTo(`/play/${game.id}`)}
              class={isMyTurn(game) || invitedSeat(game) !== null ? 'awaiting' : undefined}
            >
              <b dir="auto">{titleOf(game)}</b>
              <span>{describe(game)}</span>
            </a>
          </li>
        ))}
      </ul>
      {page.value?.next && limit < MOST_SHOWN && (
        <button class="plain" onClick={() => setLimit(Math.min(4 * limit, MOST_SHOWN))}>
          Show more
        </button>
      )}
    </Card>
  );
}

/** Loads again now and then, and on coming back to the page. */
function useFreshLoad<Value>(load: () => Promise<Value>, input: unknown): Load<Value> {
  const [time, setTime] = useState(0);
  useEffect(() => {
    const wake = (): unknown => document.hidden || setTime(Date.now());
    const timer = setInterval(wake, REFRESH_MS);
    addEventListener('visibilitychange', wake);
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', wake);
    };
  }, []);
  return useLoad(load, [input, time]);
}
