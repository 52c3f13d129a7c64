import type { VNode } from 'preact';
import { answer, api, bearer } from '../api/client.js';
import type { Game } from '../api/types.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { t } from '../ui/say.js';
import { GameList, type Listing } from './game-list.js';

export function Lobby({ session }: { session: Session }): VNode {
  async function load(limit: number): Promise<Listing> {
    const request = { params: { query: { joinable: true, limit } }, headers: bearer(session.token) };
    const { items, next } = await answer(api.GET('/games', request)).catch(signOutIfUnknown);
    return { entries: items.map((game) => ({ game, summary: offerOf(game) })), hasMore: next !== null };
  }
  return <GameList title={t('home-lobby')} empty={t('home-lobby-empty')} load={load} />;
}

function offerOf({ seats, deadline, rules }: Game): string {
  const free = seats.filter(({ kind }) => kind === 'open').length;
  const limit = rules.turnsPerRound ? 'round' : 'turn';
  return t('home-lobby-offer', { free, limit: deadline ? limit : 'none', seconds: deadline?.seconds ?? 0 });
}
