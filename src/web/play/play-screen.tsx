import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import type { Board } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { Marker, Pieces } from '../board/pieces.js';
import { Page } from '../ui/page.js';
import { headlineOf, isMyTurn, nameAt, titleOf } from '../ui/words.js';
import { Ending } from './ending.js';
import type { Snapshot } from './game-feed.js';
import { GameOptions } from './game-options.js';
import { HouseRules } from './house-rules.js';
import { Invitations } from './invitations.js';
import { RollPanel } from './roll-panel.js';
import { SeatList } from './seat-list.js';
import { Announcer, Story } from './story.js';
import type { Table } from './table.js';
import { usePlayback } from './use-playback.js';
import { WaitingRoom } from './waiting-room.js';

interface Props extends Omit<Table, 'game'> {
  readonly board: Board;
  readonly snapshot: Snapshot;
  readonly notice: string | null;
}

export function PlayScreen({ board, snapshot, notice, ...access }: Props): VNode {
  const played = useMemo(() => ({ ...board, rules: snapshot.game.rules, dice: snapshot.game.dice }), [board]);
  const layout = useMemo(() => layOut(played), [played]);
  const scene = usePlayback(snapshot, layout);
  const { game, turns, mover, acting } = scene;
  const table = { ...access, game };

  return (
    <Page
      title={titleOf(game)}
      flag={isMyTurn(snapshot.game) ? 'Your turn' : null}
      aside={<WhoIAm {...table} />}
    >
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
      <div class={`table ${game.status}`}>
        <section class="card prompt" aria-label="What happens now">
          <h2>{acting === null ? headlineOf(game) : `${nameAt(game, acting)} rolls…`}</h2>
          {game.status === 'waiting' && <WaitingRoom {...table} />}
          {game.status === 'active' && <RollPanel table={table} scene={scene} />}
          {game.endReason && <Ending table={table} lastTurn={turns.at(-1)} />}
        </section>
        <BoardView board={played}>
          <Pieces layout={layout} pieces={game.seats} currentSeat={game.currentSeat} mover={mover} />
        </BoardView>
        <div class="stack side">
          <Story game={game} turns={turns} />
          <SeatList game={game} />
          <Invitations {...table} />
          <HouseRules game={game} layout={layout} />
          <GameOptions {...table} />
        </div>
      </div>
      <Announcer turns={turns} headline={acting === null ? headlineOf(game) : null} />
    </Page>
  );
}

function WhoIAm({ game, isHost }: Table): VNode {
  const { yourSeats } = game;
  if (yourSeats.length === 0) return <p class="who">{isHost ? 'You are the host' : 'You are watching'}</p>;
  if (yourSeats.length > 1) return <p class="who">{yourSeats.length} play here</p>;
  return (
    <p class="who">
      <Marker seat={yourSeats[0]} />
      <span>
        You are <bdi>{nameAt(game, yourSeats[0])}</bdi>
      </span>
    </p>
  );
}
