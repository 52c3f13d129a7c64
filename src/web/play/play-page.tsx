import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { about, answer, api, refusedAs } from '../api/client.js';
import { currentSession } from '../browser/session.js';
import { LoadingGame, useLoad } from '../ui/loading.js';
import { GameFeed, type Snapshot } from './game-feed.js';
import { PlayScreen } from './play-screen.js';

const DEAD_LINK =
  'This link no longer holds a seat, so you can only watch. To play, open your newest mail about this game or ask the host for a new link.';
const SIGNED_OUT = 'You are no longer signed in, so you can only watch. Go to Games to sign in again.';
const OFFLINE = 'No connection to the game. Nothing is lost: this page will catch up by itself.';

/** Plays with the link's token, else as the signed-in player. With neither it watches. */
export function PlayPage({ id, linkToken }: { id: string; linkToken: string }): VNode {
  const session = linkToken ? null : currentSession();
  const given = linkToken || session?.token || null;
  const [refused, setRefused] = useState(false);
  const token = refused ? null : given;

  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const feed = useMemo(() => {
    const onSnapshot = (next: Snapshot): void => {
      setSnapshot(next);
      setError(null);
    };
    const onError = (failure: Error): void =>
      refusedAs(failure, 'unauthenticated') ? setRefused(true) : setError(failure);
    return new GameFeed(id, token, onSnapshot, onError);
  }, [token]);
  useEffect(() => feed.start(), [feed]);

  const boardId = snapshot?.game.boardId;
  const board = useLoad(
    async () => (boardId ? answer(api.GET('/boards/{id}', about(boardId))) : null),
    [boardId],
  );

  if (!snapshot) return <LoadingGame load={{ error, retry: () => void feed.refresh() }} />;
  if (!board.value) return <LoadingGame load={board} />;
  return (
    <PlayScreen
      board={board.value}
      snapshot={snapshot}
      token={token}
      isHost={!refused && session?.id === snapshot.game.hostId}
      refresh={() => feed.refresh()}
      notice={error ? OFFLINE : refused ? (linkToken ? DEAD_LINK : SIGNED_OUT) : null}
    />
  );
}
