import { answer, api, bearer } from './client.js';
import type { Board } from './types.js';

/** The built-in boards, then all the player's own, oldest first. */
export async function allBoards(token: string, after?: string): Promise<Board[]> {
  const request = api.GET('/boards', { headers: bearer(token), params: { query: { after } } });
  const { items, next } = await answer(request);
  return next === null ? items : [...items, ...(await allBoards(token, next))];
}
