import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import { answer, api } from '../api/client.js';
import type { Turn } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { DiceNotice } from '../board/dice-notice.js';
import { PictureLink } from '../board/picture-link.js';
import { Marker, Pieces } from '../board/pieces.js';
import { BASE_PATH, pathTo, urlTo } from '../browser/addresses.js';
import { Celebration } from '../play/celebration.js';
import { RollPanel } from '../play/roll-panel.js';
import { SoundButton } from '../play/sound-button.js';
import type { Table } from '../play/table.js';
import { useHeadlineFocus } from '../play/use-headline-focus.js';
import { usePlayback } from '../play/use-playback.js';
import { ActionButton } from '../ui/action-button.js';
import { Loading } from '../ui/loading.js';
import { Notice } from '../ui/notice.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { tellTurn } from '../ui/tell-turn.js';
import { entrantReader, type EntrantView } from './entrant-view.js';
import { LivePage } from './live-page.js';
import { forgetRace, keepRace } from './opened-races.js';
import { Drawer, LinkAndCode } from './parts.js';
import { aboutEntrant, nameOf, pieceOf, readStandings, tasksOf, timeOf, titleOf, type Desk } from './race.js';
import { Standings } from './standings.js';
import { TaskPanel } from './task-panel.js';
import { BRISK_MS, useFeed } from './use-feed.js';

/** The entrant's phone. */
export function RacePage({ id, token }: { id: string; token: string }): VNode {
  const live = useFeed(entrantReader(id, token), BRISK_MS);
  const path = location.pathname.replace(BASE_PATH, '') + location.hash;
  const { entrant, race } = live.value ?? {};
  useEffect(() => {
    if (live.isGone) forgetRace(path);
    else if (race && entrant) keepRace({ raceId: id, raceName: race.name, name: nameOf(entrant), path });
  }, [live.isGone, race?.id, race?.name, entrant?.name]);

  return (
    <LivePage live={live} gone={t('race-page-gone-entrant')}>
      {(view) => <Phone view={view} desk={{ race: view.race, token, refresh: live.refresh }} path={path} />}
    </LivePage>
  );
}

type Stage = 'waiting' | 'roll' | 'task' | 'finished' | 'over';

function stageOf({ entrant: { finishedAt, raceStatus, task } }: EntrantView): Stage {
  if (finishedAt) return 'finished';
  if (raceStatus !== 'active') return raceStatus === 'waiting' ? 'waiting' : 'over';
  return task && task.gate !== 'none' ? 'task' : 'roll';
}

function Phone({ view, desk, path }: { view: EntrantView; desk: Desk; path: string }): VNode {
  const { entrant, race, board, snapshot, lastTry } = view;
  const { task, place, entrants } = entrant;
  const played = useMemo(
    () => ({ ...board, rules: race.rules, dice: race.dice, labels: tasksOf(board, race) }),
    [JSON.stringify(race.corrections)],
  );
  const layout = useMemo(() => layOut(played), [played]);
  const [scene, skip] = usePlayback(snapshot, layout);
  const isMoving = scene.game.nextTurn !== snapshot.game.nextTurn;
  const stage = isMoving ? 'roll' : stageOf(view);
  // While a task waits, a tap only skips to it.
  const game = stageOf(view) === 'roll' ? snapshot.game : { ...snapshot.game, awaitedSeats: [] };
  const character = pieceOf(entrant.id);
  const headline = useHeadlineFocus(race.status);
  const tell = (turn: Turn): string => tellTurn(unplaced(turn), snapshot.game, { ...board, labels: [] }, []);
  const table: Table = { ...snapshot, game: scene.game, refresh: desk.refresh, tell };
  const lastTurn = scene.turns.at(-1);

  async function leave(): Promise<void> {
    await answer(api.DELETE('/races/{id}/entrants/{entrantId}', aboutEntrant(race.id, 'me', desk.token)));
    forgetRace(path);
    location.replace(pathTo('/join'));
  }

  return (
    <Page
      title={titleOf(race)}
      aside={
        <p class="who">
          <Marker character={character} />
          <span>
            <bdi class="strong">{nameOf(entrant)}</bdi>
          </span>
        </p>
      }
    >
      <DiceNotice dice={race.dice} />
      {stage === 'finished' && <Celebration character={character} />}
      <div class={stage === 'finished' ? 'table entrant finished' : 'table entrant'}>
        <section class="card prompt" aria-label={t('play-prompt')}>
          <div class="heading">
            <h2 ref={headline} tabIndex={-1}>
              {t('race-page-stage', { stage, place, cell: entrant.cell })}
            </h2>
            {(stage === 'roll' || stage === 'task') && (
              <p class="place">{t('race-page-place', { place, entrants })}</p>
            )}
          </div>
          {stage === 'waiting' && <p>{t('race-page-waiting', { entrants })}</p>}
          {stage === 'over' && <p>{t('race-page-over-why', { cell: entrant.cell })}</p>}
          {stage === 'task' && task && (
            <TaskPanel key={task.turn} desk={desk} gameId={entrant.gameId} task={task} lastTry={lastTry} />
          )}
          {stage === 'task' && lastTurn && <p class="quiet">{tell(lastTurn)}</p>}
          {!isMoving && !task && lastTry && stage !== 'over' && (
            <Notice
              look="notice good"
              text={`${t('race-page-closed', { how: lastTry.status })} ${lastTry.note ?? ''}`}
              alert
            />
          )}
          {!isMoving && task?.gate === 'none' && (
            <p class="task" dir="auto">
              {task.text}
            </p>
          )}
          {stage === 'roll' && <RollPanel table={table} game={game} labels={[]} scene={scene} skip={skip} />}
          {timeOf(race) && <p class="quiet">{timeOf(race)}</p>}
        </section>
        <BoardView
          board={played}
          tools={
            <>
              <PictureLink of={`/races/${race.id}`} name={titleOf(race)} />
              <SoundButton />
            </>
          }
        >
          <Pieces
            layout={layout}
            pieces={[{ ...scene.game.seats[0], character }]}
            currentSeat={0}
            mover={scene.mover}
          />
        </BoardView>
        <div class="side stack">
          <Drawer title={t('race-page-standings')} open={stage === 'finished' || stage === 'over'}>
            <OwnStandings {...desk} ownId={entrant.id} />
          </Drawer>
          <Drawer title={t('race-page-share')}>
            <p class="quiet">{t('race-page-share-about')}</p>
            <LinkAndCode label={t('race-page-own-link')} url={urlTo(path)} />
          </Drawer>
          {snapshot.game.endReason && (
            <a href={pathTo(`/replay/${entrant.gameId}`)}>{t('race-page-replay')}</a>
          )}
          {entrant.canLeave && (
            <ActionButton
              label={t('race-page-leave')}
              look="plain danger"
              question={t('race-page-leave-question')}
              onPress={leave}
            />
          )}
        </div>
      </div>
    </Page>
  );
}

/** An entrant's game has one seat, so the place that it gives is always first. The race's is shown instead. */
function unplaced(turn: Turn): Turn {
  const moves = turn.moves.map((move) => ({
    ...move,
    effects: move.effects.filter(({ type }) => type !== 'finish'),
  }));
  return { ...turn, moves };
}

function OwnStandings({ race, token, ownId }: Desk & { ownId: string }): VNode {
  const { value, error, refresh } = useFeed(() => readStandings(race.id, token));
  useEffect(() => void refresh(), [race.status]);
  if (!value) return <Loading load={{ error, retry: () => void refresh() }} />;
  return <Standings items={value} ownId={ownId} />;
}
