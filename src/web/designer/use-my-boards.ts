import { useState } from 'preact/hooks';
import { BUILT_IN_BOARDS } from '../../engine/index.js';
import { allBoards } from '../api/boards.js';
import { about, answer, api, bearer } from '../api/client.js';
import type { Board } from '../api/types.js';
import { saveFile } from '../browser/save-file.js';
import { signOutIfUnknown, type Session } from '../browser/session.js';
import { useLoad, type Load } from '../ui/loading.js';
import { bodyOf, type Draft } from './draft.js';

/** The player's stored boards, newest first. */
export interface MyBoards extends Load<Board[]> {
  readonly store: (draft: Draft, idempotencyKey: string) => Promise<Board>;
  readonly downloadSheet: (board: Board) => Promise<void>;
  readonly remove: (id: string) => Promise<void>;
}

export function useMyBoards(session: Session | null): MyBoards {
  const token = session?.token ?? null;
  const load = useLoad(async () => (token ? ownBoards(token) : []), [token]);
  const [added, setAdded] = useState<readonly Board[]>([]);
  const [removed, setRemoved] = useState<readonly string[]>([]);
  const loaded = load.stale ? null : load.value;
  const known = new Map([...added, ...(loaded ?? [])].map((board) => [board.id, board]));

  return {
    ...load,
    value: loaded && [...known.values()].filter(({ id }) => !removed.includes(id)),
    async store(draft, idempotencyKey) {
      const headers = { ...bearer(token), 'idempotency-key': idempotencyKey };
      const board = await answer(api.POST('/boards', { headers, body: bodyOf(draft) })).catch(
        signOutIfUnknown,
      );
      setAdded((boards) => [board, ...boards]);
      return board;
    },
    async downloadSheet({ id, name }) {
      const request = api.GET('/boards/{id}/sheet.csv', { ...about(id, token), parseAs: 'blob' });
      saveFile(await answer(request).catch(signOutIfUnknown), `${name ?? 'board'}.csv`);
    },
    async remove(id) {
      await answer(api.DELETE('/boards/{id}', about(id, token))).catch(signOutIfUnknown);
      setRemoved((ids) => [...ids, id]);
    },
  };
}

async function ownBoards(token: string): Promise<Board[]> {
  const boards = await allBoards(token).catch(signOutIfUnknown);
  return boards.filter(({ id }) => !BUILT_IN_BOARDS.has(id)).reverse();
}
