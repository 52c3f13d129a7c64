import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { about, answer, api, refusedAs } from '../api/client.js';
import { LoadingGame, useLoad } from '../ui/loading.js';
import { t } from '../ui/say.js';
import { Farewell, farewellOnThisPage } from './farewell.js';
import { GameFeed, type Snapshot } from './game-feed.js';
import { PlayScreen } from './play-screen.js';
import { Visitor } from './visitor.js';

interface Props {
  readonly id: string;
  readonly linkToken: string;
}

export function PlayPage(props: Props): VNode {
  const farewell = farewellOnThisPage();
  return farewell ? <Farewell reason={farewell} gameId={props.id} /> : <LiveGame {...props} />;
}

function LiveGame({ id, linkToken }: Props): VNode {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const visitor = useMemo(() => new Visitor(id, linkToken || null), []);
  const feed = useMemo(() => {
    const onSnapshot = (next: Snapshot): void => {
      setSnapshot(next);
      setError(null);
    };
    return new GameFeed(visitor, onSnapshot, setError);
  }, []);
  useEffect(() => feed.start(), []);

  const boardId = snapshot?.game.boardId;
  const board = useLoad(
    async () => (boardId ? answer(api.GET('/boards/{id}', about(boardId))) : null),
    [boardId],
  );

  if (!snapshot || refusedAs(error, 'not-found'))
    return <LoadingGame load={{ error, retry: () => void feed.refresh() }} />;
  if (!board.value) return <LoadingGame load={board} />;
  // A dead link is no loss to someone whose sign-in holds a seat.
  const lostSeat = visitor.linkIsDead && snapshot.game.yourSeats.length === 0;
  return (
    <PlayScreen
      board={board.value}
      snapshot={snapshot}
      refresh={() => feed.refresh()}
      notice={error ? t('play-offline') : lostSeat ? t('play-dead-link') : null}
      mayJoin={!lostSeat}
    />
  );
}
