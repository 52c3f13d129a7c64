import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import type { Board } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { DiceNotice } from '../board/dice-notice.js';
import { PictureLink } from '../board/picture-link.js';
import { Pieces } from '../board/pieces.js';
import { keptLinks } from '../browser/saved-games.js';
import { currentSession } from '../browser/session.js';
import { lazy } from '../ui/lazy.js';
import { Page } from '../ui/page.js';
import { rich, t } from '../ui/say.js';
import { tellTurn } from '../ui/tell-turn.js';
import { seatToRoll } from '../ui/this-screen.js';
import { headlineOf, nameAt, titleOf } from '../ui/words.js';
import { CharacterButton } from './character-button.js';
import type { Snapshot } from './game-feed.js';
import { useRematchLinks } from './rematch.js';
import { RollPanel } from './roll-panel.js';
import { SoundButton } from './sound-button.js';
import { Announcer, isOwnRoll, MissedDeadline } from './story.js';
import type { Table } from './table.js';
import { useHeadlineFocus } from './use-headline-focus.js';
import { usePlayback } from './use-playback.js';

const WaitingRoom = lazy(async () => (await import('./waiting-room.js')).WaitingRoom);
const Ending = lazy(async () => (await import('./ending.js')).Ending);
const Celebration = lazy(async () => (await import('./celebration.js')).Celebration);
const Invitations = lazy(async () => (await import('./invitations.js')).Invitations);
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
  const [scene, skip] = usePlayback(snapshot, layout);
  const { game, turns, mover, acting } = scene;
  const table: Table = { ...snapshot, game, refresh, tell: (turn) => tellTurn(turn, snapshot.game, board) };
  const headline = useHeadlineFocus(game.status);

  const [handingOut, setHandingOut] = useState(() => hasLinksToHandOut(snapshot));
  const linksFirst = handingOut && !game.endReason && !turns.some((turn) => isOwnRoll(turn, game));
  // A win is cheered as it happens, and for whoever opens the game at its end, but not for those who lost.
  const { winnerSeat: winner, yourSeats } = game;
  const wonBefore = useRef(winner !== null && !game.endReason).current;
  const cheers = winner !== null && !wonBefore && (yourSeats.length === 0 || yourSeats.includes(winner));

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
      {linksFirst && <Invitations table={table} open onDone={() => setHandingOut(false)} />}
      {cheers && <Celebration character={game.seats[winner].character} />}
      <div class={`table ${game.status}`}>
        <section class="card prompt" aria-label={t('play-prompt')}>
          <h2 ref={headline} tabIndex={-1}>
            {acting === null ? headlineOf(game) : t('play-rolling', { name: nameAt(game, acting) })}
          </h2>
          {game.status === 'waiting' && <WaitingRoom table={table} mayJoin={mayJoin} />}
          {game.status === 'active' && <MissedDeadline table={table} turns={turns} />}
          {game.status === 'active' && (
            <RollPanel table={table} game={snapshot.game} labels={layout.labels} scene={scene} skip={skip} />
          )}
          {game.endReason && <Ending table={table} lastTurn={turns.at(-1)} />}
        </section>
        <BoardView
          board={played}
          tools={
            <>
              <PictureLink of={`/games/${game.id}`} name={titleOf(game)} />
              <SoundButton />
            </>
          }
        >
          <Pieces
            layout={layout}
            pieces={game.seats}
            currentSeat={acting ?? seatToRoll(game) ?? game.currentSeat}
            mover={mover}
          />
        </BoardView>
        <SidePanel table={table} turns={turns} layout={layout} withLinks={!linksFirst} />
      </div>
      <Announcer table={table} turns={turns} headline={acting === null ? headlineOf(game) : null} />
    </Page>
  );
}

/** Whether the host has just made a game with guests who need a link to get in. */
function hasLinksToHandOut({ game, turns, hostToken }: Snapshot): boolean {
  const links = keptLinks(game.id);
  const isNew = turns.every(({ playedBy }) => playedBy === 'bot');
  return (
    hostToken !== null &&
    isNew &&
    game.seats.some(({ seat }) => links[seat] && !game.yourSeats.includes(seat))
  );
}

function WhoIAm(table: Table): VNode {
  const { game, hostToken } = table;
  const { yourSeats } = game;
  if (yourSeats.length === 0) return <p class="who">{t(hostToken ? 'play-you-host' : 'play-you-watch')}</p>;
  if (yourSeats.length > 1) return <p class="who">{t('play-here', { count: yourSeats.length })}</p>;
  return (
    <div class="who">
      <CharacterButton table={table} seat={game.seats[yourSeats[0]]} />
      <span>
        {rich((slot) =>
          t('play-you-are', { name: slot(<bdi class="strong">{nameAt(game, yourSeats[0])}</bdi>) }),
        )}
      </span>
    </div>
  );
}
