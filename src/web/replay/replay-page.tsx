import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { layOut } from '../../drawing/index.js';
import { applyTurn, initialState, type GameState } from '../../engine/index.js';
import { about, answer, api } from '../api/client.js';
import type { Board, Game, Turn } from '../api/types.js';
import { BoardView } from '../board/board-view.js';
import { Pieces } from '../board/pieces.js';
import { pathTo } from '../browser/addresses.js';
import { LoadingGame, useLoad } from '../ui/loading.js';
import { Page } from '../ui/page.js';
import { Card } from '../ui/sections.js';
import { titleOf } from '../ui/words.js';
import { Luck } from './luck.js';
import { OddsChart } from './odds-chart.js';
import { TurnSlider } from './turn-slider.js';
import { Verification } from './verification.js';

const TURNS_A_PAGE = 1000;

interface History {
  readonly game: Game;
  readonly board: Board;
  readonly turns: readonly Turn[];
  /** The state after each turn; the first is the start. */
  readonly states: readonly GameState[];
}

export function ReplayPage({ id }: { id: string }): VNode {
  const history = useLoad(() => loadHistory(id));
  return history.value ? <Replay {...history.value} /> : <LoadingGame load={history} />;
}

async function loadHistory(id: string): Promise<History> {
  const game = await answer(api.GET('/games/{id}', about(id)));
  const board = await answer(api.GET('/boards/{id}', about(game.boardId)));
  const turns: Turn[] = [];
  for (let after: number | null = 0; after !== null;) {
    const params = { path: { id }, query: { after, limit: TURNS_A_PAGE } };
    const page: { items: Turn[]; next: number | null } = await answer(
      api.GET('/games/{id}/turns', { params }),
    );
    turns.push(...page.items);
    after = page.next;
  }
  const states = [initialState(game.rules, game.seats.length)];
  for (const turn of turns) states.push(applyTurn(game.rules, states[states.length - 1], turn));
  return { game, board: { ...board, rules: game.rules, dice: game.dice }, turns, states };
}

function Replay({ game, board, turns, states }: History): VNode {
  const [turn, setTurn] = useState(turns.length);
  const layout = useMemo(() => layOut(board), [board]);
  const shown = turn > 0 ? turns[turn - 1] : null;

  return (
    <Page
      title={titleOf(game)}
      flag="Replay"
      aside={<a href={pathTo(`/play/${game.id}${location.hash}`)}>Back to the game</a>}
    >
      <div class="table">
        <div class="prompt">
          <Card title={shown ? `Turn ${turn} of ${turns.length}` : 'The start'}>
            <TurnSlider
              turn={turn}
              last={turns.length}
              text={shown?.text ?? 'Nobody has rolled yet.'}
              onChange={setTurn}
            />
          </Card>
        </div>
        <BoardView board={board}>
          <Pieces layout={layout} pieces={states[turn].pieces} currentSeat={shown?.seat ?? null} />
        </BoardView>
        <div class="stack side">
          <OddsChart game={game} turn={turn} />
          <Luck game={game} />
          <Verification game={game} />
        </div>
      </div>
    </Page>
  );
}
