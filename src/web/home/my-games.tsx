import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { about, answer, api, bearer, refusedAs } from '../api/client.js';
import type { Game, Schemas } from '../api/types.js';
import { forgetSeat, keepSeat, openedSeats, type OpenedSeat } from '../browser/opened-seats.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { declineOf, mailTroubleOf } from '../ui/host-news.js';
import { t } from '../ui/say.js';
import { invitedSeat, seatToRoll, seenFromThisScreen } from '../ui/this-screen.js';
import { headlineOf } from '../ui/words.js';
import { GameList, MOST_SHOWN, type Entry, type Listing } from './game-list.js';

/** So many unfinished games are looked through for trouble, however few are shown. */
const LOOKED_THROUGH = 50;

/** The signed-in player's games, and those whose links were opened on this device. */
export function MyGames({ session }: { session: Session | null }): VNode {
  const [forgettings, setForgettings] = useState(0);

  function forget(): Promise<void> {
    openedSeats().forEach(forgetSeat);
    return Promise.resolve(setForgettings(forgettings + 1));
  }

  return (
    <GameList
      key={forgettings}
      title={t('home-my-games')}
      empty={t('home-my-games-empty')}
      load={(limit) => loadMyGames(session, limit)}
    >
      {openedSeats().length > 0 && (
        <ActionButton
          label={t('home-forget')}
          look="plain"
          question={t('home-forget-question')}
          onPress={forget}
        />
      )}
    </GameList>
  );
}

/** All that need the reader come first, however many and however old; then those in play; then the rest. */
async function loadMyGames(session: Session | null, limit: number): Promise<Listing> {
  const [own, linked] = await Promise.all([
    session ? playersGames(session, limit) : { games: [], hasMore: false },
    Promise.all(openedSeats().map(linkedEntries)),
  ]);
  const isListed = ({ game }: Entry): boolean =>
    own.games.some(({ id, yourSeats }) => id === game.id && yourSeats.includes(game.yourSeats[0]));
  const entries = [
    ...own.games.map((game) => entryOf(game)),
    ...linked.flat().filter((entry) => !isListed(entry)),
  ];

  const needed = entries.filter(({ awaiting, news }) => awaiting || news);
  const others = entries
    .filter((entry) => !needed.includes(entry))
    .sort(
      ({ game: one }, { game: other }) =>
        Number(one.endReason !== null) - Number(other.endReason !== null) ||
        other.createdAt.localeCompare(one.createdAt),
    );
  return { entries: [...needed, ...others.slice(0, limit)], hasMore: own.hasMore || others.length > limit };
}

async function playersGames({ token }: Session, limit: number): Promise<{ games: Game[]; hasMore: boolean }> {
  const list = (query: object): Promise<Schemas['GamePage']> =>
    answer(api.GET('/players/me/games', { params: { query }, headers: bearer(token) })).catch(
      signOutIfUnknown,
    );
  const unfinished = Math.max(limit, LOOKED_THROUGH);
  const pages = await Promise.all([
    list({ limit: unfinished }),
    list({ awaiting: true, limit: MOST_SHOWN }),
    list({ status: 'active', limit: unfinished }),
    list({ status: 'waiting', limit: unfinished }),
  ]);
  const byId = new Map(pages.flatMap(({ items }) => items).map((game) => [game.id, game]));
  return { games: [...byId.values()].map(seenFromThisScreen), hasMore: pages[0].next !== null };
}

/** The game of a seat that was opened here, and its rematch if that is new to this device. */
async function linkedEntries(seat: OpenedSeat): Promise<Entry[]> {
  try {
    const game = await answer(api.GET('/games/{id}', about(seat.gameId, seat.token)));
    const next = game.rematchId && !seat.followed ? await followIntoRematch(seat) : null;
    return [entryOf(game, seat.token), ...(next ? await linkedEntries(next) : [])];
  } catch (error) {
    if (!refusedAs(error, 'unauthenticated', 'not-found')) throw error;
    forgetSeat(seat);
    return [];
  }
}

/** Asking for a rematch that exists changes nothing, and gives the seat's token in it. */
async function followIntoRematch(seat: OpenedSeat): Promise<OpenedSeat | null> {
  const rematch = await answer(api.POST('/games/{id}/rematch', about(seat.gameId, seat.token))).catch(
    () => null,
  );
  if (!rematch) return null;
  keepSeat({ ...seat, followed: true });
  const token = rematch.seats.find((candidate) => candidate.token)?.token;
  if (!token || openedSeats().some((opened) => opened.token === token)) return null;
  const next = { gameId: rematch.id, token };
  keepSeat(next);
  return next;
}

function entryOf(game: Game, token?: string): Entry {
  return {
    game,
    token,
    summary: headlineOf(game),
    awaiting: seatToRoll(game) !== null || invitedSeat(game) !== null,
    news: game.seats.flatMap((seat) => mailTroubleOf(game, seat) ?? declineOf(game, seat) ?? []).join(' '),
  };
}
