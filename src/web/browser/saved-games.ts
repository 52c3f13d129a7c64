import type { Game, Turn } from '../api/types.js';
import { recall, remember } from './storage.js';

/* What this browser keeps of each game: what the server hands over once, and what only the device can know. */

type ByNumber = Partial<Record<number, string>>;

/** A receipt that is already kept is never replaced: it is the evidence against a rewritten turn. */
export function keepReceipt({ gameId, number, hash }: Turn): void {
  remember(`receipts:${gameId}`, { [number]: hash, ...recall<ByNumber>(`receipts:${gameId}`) });
}

export function keptReceipts(gameId: string): { turn: number; hash: string }[] {
  const kept = recall<Record<string, string>>(`receipts:${gameId}`) ?? {};
  return Object.entries(kept).map(([turn, hash]) => ({ turn: Number(turn), hash }));
}

/** Keeps the guests' links that an answer holds, and which of those guests are at this screen. */
export function keepGuests({ id, seats }: Game, here: readonly number[] = guestsHere(id)): void {
  const links = seats.flatMap(({ seat, kind, playUrl }) =>
    kind === 'guest' && playUrl ? [[seat, playUrl] as const] : [],
  );
  if (links.length === 0) return;
  keepGuestsHere(id, here);
  remember(`links:${id}`, { ...keptLinks(id), ...Object.fromEntries(links) });
}

/** The guests' links, by seat. */
export function keptLinks(gameId: string): ByNumber {
  return recall<ByNumber>(`links:${gameId}`) ?? {};
}

export function keepGuestsHere(gameId: string, seats: readonly number[]): void {
  remember(`here:${gameId}`, seats);
}

/**
 * The seats of the guests who play at this screen. Where only their links were kept, they all do,
 * until the host says otherwise.
 */
export function guestsHere(gameId: string): readonly number[] {
  return recall<number[]>(`here:${gameId}`) ?? Object.keys(keptLinks(gameId)).map(Number);
}
