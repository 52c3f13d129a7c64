import { useState } from 'preact/hooks';
import { answer, api, bearer } from '../api/client.js';
import type { Schemas } from '../api/types.js';
import { signIn, signOutIfUnknown, type Session } from '../browser/session.js';
import { useLoad, type Load } from '../ui/loading.js';

type Me = Schemas['Me'];

/** The signed-in player as the server last showed them. */
export interface Account {
  readonly me: Me;
  readonly session: Session;
  readonly refresh: () => Promise<void>;
  readonly change: (body: Schemas['UpdatePlayer']) => Promise<void>;
}

export function useAccount(session: Session): Load<Account> {
  const headers = bearer(session.token);
  const read = (): Promise<Me> => answer(api.GET('/players/me', { headers })).catch(signOutIfUnknown);
  const load = useLoad(read);
  const [newer, setNewer] = useState<Me | null>(null);
  const me = newer ?? load.value;

  async function change(body: Schemas['UpdatePlayer']): Promise<void> {
    const changed = await answer(api.PATCH('/players/me', { headers, body })).catch(signOutIfUnknown);
    signIn({ ...session, name: changed.name });
    setNewer(changed);
  }

  return { ...load, value: me && { me, session, change, refresh: () => read().then(setNewer) } };
}
