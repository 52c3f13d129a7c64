import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import { about, answer, api } from '../api/client.js';
import type { Feed } from '../api/feed.js';
import type { Board } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { PictureLink } from '../board/picture-link.js';
import { urlTo } from '../browser/addresses.js';
import { currentSession, signOutIfUnknown } from '../browser/session.js';
import { ActionButton } from '../ui/action-button.js';
import { Page } from '../ui/page.js';
import { QrCode } from '../ui/qr-code.js';
import { t } from '../ui/say.js';
import { LivePage } from './live-page.js';
import { RacePieces } from './race-pieces.js';
import { nameOf, readRace, readStandings, timeOf, titleOf, type Race, type Standing } from './race.js';
import { Standings } from './standings.js';
import { cache, useFeed } from './use-feed.js';

/** The names that fit under the code before the start. The latest come first, so that each sees their own arrive. */
const MOST_GREETED = 40;

/** The big screen. Anyone with its link can watch, and it shows the code where the host is signed in. */
export function ScreenPage({ id }: { id: string }): VNode {
  const token = currentSession()?.token ?? null;
  const [items, setItems] = useState<readonly Standing[]>([]);
  const keptBoard = cache<Board>();

  async function read(feed: Feed): Promise<{ race: Race; board: Board }> {
    const race = await readRace(id, token).catch(signOutIfUnknown);
    const board = await keptBoard([], () => answer(api.GET('/boards/{id}', about(race.boardId, token))));
    setItems(await readStandings(id, token));
    if (race.status === 'finished') feed.hangUp();
    else
      feed.listen(`/races/${id}/events`, {
        race: () => void feed.refresh(),
        standings: ({ data }) => setItems((JSON.parse(data) as { items: Standing[] }).items),
      });
    return { race, board };
  }

  const live = useFeed(read);
  const start = (): Promise<void> =>
    answer(api.POST('/races/{id}/start', about(id, token))).then(live.refresh);
  return (
    <LivePage live={live} gone={t('race-page-gone-race')}>
      {({ race, board }) => (
        <div class="big-screen">
          {race.status === 'waiting' ? (
            <Gathering race={race} items={items} start={start} />
          ) : (
            <Running race={race} board={board} items={items} />
          )}
        </div>
      )}
    </LivePage>
  );
}

interface Props {
  readonly race: Race;
  readonly items: readonly Standing[];
}

function Gathering({ race, items, start }: Props & { start: () => Promise<void> }): VNode {
  return (
    <Page
      title={titleOf(race)}
      aside={race.joinCode && <ActionButton label={t('race-page-start')} look="primary" onPress={start} />}
    >
      <JoinCode {...race} />
      <h2>
        {t('race-page-entrants', { count: items.length })} <small>{timeOf(race)}</small>
      </h2>
      <ul class="greeted">
        {items
          .slice(-MOST_GREETED)
          .reverse()
          .map((item) => (
            <li key={item.entrantId} dir="auto">
              {nameOf(item)}
            </li>
          ))}
      </ul>
    </Page>
  );
}

function Running({ race, board, items }: Props & { board: Board }): VNode {
  // From across a room the tasks could not be read, and would hide the pieces.
  const played = useMemo(() => ({ ...board, rules: race.rules, labels: [] }), [board]);
  const layout = useMemo(() => layOut(played), [played]);
  // A race that was called off has a first place, but no winner.
  const winner = items.find(({ place, cell }) => place === 1 && cell !== race.rules.startCell);
  const isOver = race.status === 'finished';
  return (
    <div class="running">
      <BoardView
        board={played}
        tools={isOver && <PictureLink of={`/races/${race.id}`} name={titleOf(race)} />}
      >
        <RacePieces layout={layout} items={items} />
      </BoardView>
      <Page title={titleOf(race)} aside={!isOver && <JoinCode {...race} />}>
        {isOver && winner && <h2>{t('race-page-winner', { name: nameOf(winner) })}</h2>}
        <Standings items={items} />
        {timeOf(race) && <p class="more">{timeOf(race)}</p>}
      </Page>
    </div>
  );
}

function JoinCode({ joinCode, joinUrl, joinOpen }: Race): VNode | null {
  if (!joinCode || !joinUrl || !joinOpen) return null;
  return (
    <div class="join-code">
      <p>
        {t('race-page-go-to', { address: urlTo('/join').replace(/^https:\/\//, '') })} <b>{joinCode}</b>
      </p>
      <QrCode url={joinUrl} label={t('race-page-qr')} />
    </div>
  );
}
