import { about, answer, api } from '../api/client.js';
import type { Board } from '../api/types.js';
import type { Snapshot } from '../play/game-feed.js';
import { aboutEntrant, readRace, readSubmissions, type Entrant, type Race, type Submission } from './race.js';
import { cache } from './use-feed.js';

/** All that an entrant's phone shows. */
export interface EntrantView {
  readonly entrant: Entrant;
  readonly race: Race;
  readonly board: Board;
  readonly snapshot: Snapshot;
  /** The latest try at the task of the last turn, from any phone of the team. */
  readonly lastTry: Submission | undefined;
}

/** Enough to act out what a team-mate has just rolled. */
const TURNS_KEPT = 3;
/** Nothing tells a phone that the race's name or times have changed. */
const RACE_KEPT_MS = 30_000;

/** Gives the function that reads the view. While nothing changes, that is one request. Each has the entrant's token. */
export function entrantReader(raceId: string, token: string): () => Promise<EntrantView> {
  const kept = {
    race: cache<Race>(),
    board: cache<Board>(),
    snapshot: cache<Snapshot>(),
    tries: cache<Submission[]>(),
  };

  async function readGame(id: string): Promise<Snapshot> {
    const { params, headers } = about(id, token);
    const game = await answer(api.GET('/games/{id}', { params, headers, cache: 'no-store' }));
    const after = Math.max(0, game.nextTurn - 1 - TURNS_KEPT);
    const query = { after, limit: game.nextTurn - 1 - after };
    const request = { params: { ...params, query }, headers };
    const turns = query.limit > 0 ? (await answer(api.GET('/games/{id}/turns', request))).items : [];
    return { game, turns, token, byLink: true, hostToken: null };
  }

  return async () => {
    const entrant = await answer(
      api.GET('/races/{id}/entrants/{entrantId}', aboutEntrant(raceId, 'me', token)),
    );
    const { gameId, nextTurn, raceStatus, task, name } = entrant;
    const [race, snapshot, tries] = await Promise.all([
      kept.race([raceStatus, Math.floor(Date.now() / RACE_KEPT_MS)], () => readRace(raceId, token)),
      kept.snapshot([raceStatus, nextTurn, name], () => readGame(gameId)),
      kept.tries([entrant.tasksDone, entrant.passesLeft, task?.status, task?.note, task?.wrongAnswers], () =>
        readSubmissions(raceId, token, {}),
      ),
    ]);
    const board = await kept.board([], () => answer(api.GET('/boards/{id}', about(race.boardId, token))));
    const rolledAt = snapshot.turns.at(-1)?.playedAt ?? '';
    const lastTry = tries.findLast(
      ({ cell, submittedAt }) => cell === entrant.cell && submittedAt >= rolledAt,
    );
    return { entrant, race, board, snapshot, lastTry };
  };
}
