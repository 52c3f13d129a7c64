import type { VNode } from 'preact';
import { counted } from '../../words/index.js';
import { answer, api, bearer } from '../api/client.js';
import type { Game } from '../api/types.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { timeAllowed } from '../ui/terms.js';
import { GameList, type Listing } from './game-list.js';

export function Lobby({ session }: { session: Session }): VNode {
  async function load(limit: number): Promise<Listing> {
    const request = { params: { query: { joinable: true, limit } }, headers: bearer(session.token) };
    const { items, next } = await answer(api.GET('/games', request)).catch(signOutIfUnknown);
    return { entries: items.map((game) => ({ game, summary: offerOf(game) })), hasMore: next !== null };
  }
  return (
    <GameList
      title="Open to anyone"
      empty="Nobody else is looking for players just now. Add an open seat to your game, and others will find it here."
      load={load}
    />
  );
}

function offerOf(game: Game): string {
  const free = game.seats.filter(({ kind }) => kind === 'open').length;
  return `${counted(free, 'seat')} free, ${timeAllowed(game) ?? 'no time limit'}`;
}
