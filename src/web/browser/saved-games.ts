import type { Game, Turn } from '../api/types.js';
import { recall, remember } from './storage.js';

/* What the server hands over once, and this browser keeps for each game. */

type ByNumber = Partial<Record<number, string>>;

/** A receipt that is already kept is never replaced: it is the evidence against a rewritten turn. */
export function keepReceipt({ gameId, number, hash }: Turn): void {
  remember(`receipts:${gameId}`, { [number]: hash, ...recall<ByNumber>(`receipts:${gameId}`) });
}

export function keptReceipts(gameId: string): { turn: number; hash: string }[] {
  const kept = recall<Record<string, string>>(`receipts:${gameId}`) ?? {};
  return Object.entries(kept).map(([turn, hash]) => ({ turn: Number(turn), hash }));
}

export function keepLinks({ id, seats }: Game): void {
  const links = seats.filter(({ playUrl }) => playUrl).map(({ seat, playUrl }) => [seat, playUrl] as const);
  if (links.length > 0) remember(`links:${id}`, { ...keptLinks(id), ...Object.fromEntries(links) });
}

/** The guests' links, by seat. */
export function keptLinks(gameId: string): ByNumber {
  return recall<ByNumber>(`links:${gameId}`) ?? {};
}
