import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import { roundOf } from '../../engine/index.js';
import type { Game } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { DiceNotice } from '../board/dice-notice.js';
import { PictureLink } from '../board/picture-link.js';
import { Pieces } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { openedSeats } from '../browser/opened-seats.js';
import { currentSession } from '../browser/session.js';
import { LoadingGame, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { t } from '../ui/say.js';
import { Card } from '../ui/sections.js';
import { tellTurn } from '../ui/tell-turn.js';
import { titleOf } from '../ui/words.js';
import { loadHistory, type History } from './history.js';
import { Luck } from './luck.js';
import { loadOdds, OddsChart } from './odds-chart.js';
import { TurnSlider } from './turn-slider.js';
import { Verification } from './verification.js';

export function ReplayPage({ id }: { id: string }): VNode {
  const history = useLoad(() => loadHistory(id));
  return history.value ? <Replay {...history.value} /> : <LoadingGame load={history} />;
}

/** A replay's address is shared, so it holds no token. Someone who plays by a link goes back by the one that this device kept. */
function wayBackTo({ id, hostId, seats }: Game): string {
  const playerId = currentSession()?.id;
  const signInPlays = hostId === playerId || seats.some((seat) => seat.playerId === playerId);
  const opened = signInPlays ? undefined : openedSeats().find(({ gameId }) => gameId === id);
  return opened ? `/play/${id}#${opened.token}` : `/play/${id}`;
}

function Replay(history: History): VNode {
  const { game, board, turns, states } = history;
  const last = states.length - 1;
  const [turn, setTurn] = useState(last);
  const odds = useLoad(() => loadOdds(game));
  const layout = useMemo(() => layOut(board), [board]);
  const shown = turn > 0 ? turns[turn - 1] : null;
  const round = shown && roundOf(game.rules, states[turn - 1]);
  const title = !shown ? 'replay-at-start' : round ? 'replay-at-turn-in-round' : 'replay-at-turn';

  return (
    <Page
      title={titleOf(game)}
      flag={t('replay-tab')}
      aside={<a href={pathTo(wayBackTo(game))}>{t('replay-back-to-game')}</a>}
    >
      {last < game.nextTurn - 1 && <p class="notice bad">{t('replay-stops-short', { turn: last + 1 })}</p>}
      <DiceNotice dice={game.dice} />
      <div class="table replay">
        <div class="prompt">
          <Card title={t(title, { turn, turns: game.nextTurn - 1, round: round ?? 0 })}>
            <TurnSlider
              turn={turn}
              last={last}
              text={shown ? tellTurn(shown, game, board, states[turn].pieces) : t('replay-no-rolls')}
              onChange={setTurn}
            />
          </Card>
        </div>
        <BoardView
          board={board}
          tools={<PictureLink of={`/games/${game.id}`} name={titleOf(game)} query={{ turn: String(turn) }} />}
        >
          <Pieces
            layout={layout}
            pieces={states[turn].pieces.map((piece, seat) => ({
              ...piece,
              character: game.seats[seat].character,
            }))}
            currentSeat={shown?.seat ?? null}
          />
        </BoardView>
        <div class="stack side">
          <OddsChart game={game} turn={turn} odds={odds} />
          <Luck {...history} />
          <Verification
            shown={{ ...history, odds: odds.value ?? [] }}
            isWhole={Boolean(odds.value ?? odds.error)}
          />
        </div>
      </div>
    </Page>
  );
}
