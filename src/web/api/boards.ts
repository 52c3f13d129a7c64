import { t } from '../ui/say.js';
import { answer, api, bearer } from './client.js';
import type { Board } from './types.js';

/** The built-in boards, then all the player's own, oldest first. */
export async function allBoards(token: string, after?: string): Promise<Board[]> {
  const request = api.GET('/boards', { headers: bearer(token), params: { query: { after } } });
  const { items, next } = await answer(request);
  return next === null ? items : [...items, ...(await allBoards(token, next))];
}

/** A board's name, with a number if others of the list have that name too. The list is oldest first. */
export function distinctName(
  board: Board,
  boards: readonly Board[],
  nameOf: (board: Board) => string,
): string {
  const name = nameOf(board);
  const namesakes = boards.filter((other) => nameOf(other) === name);
  return namesakes.length > 1 ? t('ui-board-version', { name, number: namesakes.indexOf(board) + 1 }) : name;
}
