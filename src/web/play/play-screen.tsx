import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import type { Board } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { DiceNotice } from '../board/dice-notice.js';
import { Marker, Pieces } from '../board/pieces.js';
import { currentSession } from '../browser/session.js';
import { lazy } from '../ui/lazy.js';
import { Page } from '../ui/page.js';
import { rich, t } from '../ui/say.js';
import { tellTurn } from '../ui/tell-turn.js';
import { seatToRoll } from '../ui/this-screen.js';
import { headlineOf, nameAt, titleOf } from '../ui/words.js';
import { Ending } from './ending.js';
import type { Snapshot } from './game-feed.js';
import { useRematchLinks } from './rematch.js';
import { RollPanel } from './roll-panel.js';
import { Announcer, MissedDeadline } from './story.js';
import type { Table } from './table.js';
import { useHeadlineFocus } from './use-headline-focus.js';
import { usePlayback } from './use-playback.js';

const WaitingRoom = lazy(async () => (await import('./waiting-room.js')).WaitingRoom);
const SidePanel = lazy(async () => (await import('./side-panel.js')).SidePanel);
const MailNotices = lazy(async () => (await import('./mail-notices.js')).MailNotices);

interface Props {
  readonly board: Board;
  readonly snapshot: Snapshot;
  readonly refresh: Table['refresh'];
  readonly notice: string | null;
  /** False for someone whose link is dead: a Join form would not give them their seat back. */
  readonly mayJoin: boolean;
}

export function PlayScreen({ board, snapshot, refresh, notice, mayJoin }: Props): VNode {
  const played = useMemo(() => ({ ...board, rules: snapshot.game.rules, dice: snapshot.game.dice }), [board]);
  const layout = useMemo(() => layOut(played), [played]);
  const scene = usePlayback(snapshot, layout);
  const { game, turns, mover, acting } = scene;
  const table: Table = { ...snapshot, game, refresh, tell: (turn) => tellTurn(turn, snapshot.game, board) };
  const headline = useHeadlineFocus(game.status);

  useRematchLinks(table);
  const session = currentSession();
  const takesPart = table.hostToken !== null || game.yourSeats.length > 0;

  return (
    <Page
      title={titleOf(game)}
      flag={seatToRoll(snapshot.game) === null ? null : t('play-tab-your-turn')}
      aside={<WhoIAm {...table} />}
    >
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
      <DiceNotice dice={game.dice} />
      {session && takesPart && !game.endReason && <MailNotices table={table} session={session} />}
      <div class={`table ${game.status}`}>
        <section class="card prompt" aria-label={t('play-prompt')}>
          <h2 ref={headline} tabIndex={-1}>
            {acting === null ? headlineOf(game) : t('play-rolling', { name: nameAt(game, acting) })}
          </h2>
          {game.status === 'waiting' && <WaitingRoom table={table} mayJoin={mayJoin} />}
          {game.status === 'active' && <MissedDeadline table={table} turns={turns} />}
          {game.status === 'active' && <RollPanel table={table} scene={scene} />}
          {game.endReason && <Ending table={table} lastTurn={turns.at(-1)} />}
        </section>
        <BoardView board={played}>
          <Pieces
            layout={layout}
            pieces={game.seats}
            currentSeat={acting ?? seatToRoll(game) ?? game.currentSeat}
            mover={mover}
          />
        </BoardView>
        <SidePanel table={table} turns={turns} layout={layout} />
      </div>
      <Announcer table={table} turns={turns} headline={acting === null ? headlineOf(game) : null} />
    </Page>
  );
}

function WhoIAm({ game, hostToken }: Table): VNode {
  const { yourSeats } = game;
  if (yourSeats.length === 0) return <p class="who">{t(hostToken ? 'play-you-host' : 'play-you-watch')}</p>;
  if (yourSeats.length > 1) return <p class="who">{t('play-here', { count: yourSeats.length })}</p>;
  return (
    <p class="who">
      <Marker seat={yourSeats[0]} />
      <span>
        {rich((slot) =>
          t('play-you-are', { name: slot(<bdi class="strong">{nameAt(game, yourSeats[0])}</bdi>) }),
        )}
      </span>
    </p>
  );
}
