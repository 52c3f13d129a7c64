import { say, t, words } from '../ui/say.js';
import { about, answer, api, bearer } from './client.js';
import type { Board } from './types.js';

/** The built-in boards, then all the player's own, oldest first. */
export async function allBoards(token: string, after?: string): Promise<Board[]> {
  const request = api.GET('/boards', { headers: bearer(token), params: { query: { after } } });
  const { items, next } = await answer(request);
  return [...items.map(withLocalName), ...(next === null ? [] : await allBoards(token, next))];
}

export async function readBoard(id: string, token?: string): Promise<Board> {
  return withLocalName(await answer(api.GET('/boards/{id}', about(id, token))));
}

/** A built-in board has a name in each language. */
function withLocalName(board: Board): Board {
  const message = `ui-board-${board.id}`;
  return words.has(message) ? { ...board, name: say({ reason: message, params: {} }) } : board;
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
