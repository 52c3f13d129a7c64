import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/index.js';
import { BoardsService } from '../../boards/index.js';
import type { Board } from '../../engine/index.js';
import {
  GameQueries,
  namedSeat,
  requireHost,
  requirePlayedSeats,
  type Game,
  type Review,
} from '../../games/index.js';
import {
  isId,
  newId,
  pageOf,
  Problem,
  requestKey,
  requireSameRequest,
  type Answer,
} from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { announce, entryIn, entryOf, isoTime } from '../entry.js';
import { foundRace, RaceGames } from '../race-games.js';
import { refusal, type Visit } from '../race.guard.js';
import { gateOf, requireNotEnded, requireRunning, taskAt, type Race } from '../race.js';
import { RacesRepository } from '../races.repository.js';
import { applyVerdict, judge, WRONG_BEFORE_SHOWN } from './gates.js';
import { SubmissionsRepository, type Submission } from './submissions.repository.js';
import type {
  ReviewDto,
  SubmissionDto,
  SubmissionPageDto,
  SubmissionsQueryDto,
  SubmitTaskDto,
  SubmittedDto,
  TaskDto,
} from './task.dto.js';

const PAGE = 1000;

@Injectable()
export class TasksService {
  constructor(
    private readonly submissions: SubmissionsRepository,
    private readonly races: RacesRepository,
    private readonly games: RaceGames,
    private readonly queries: GameQueries,
    private readonly boards: BoardsService,
  ) {}

  /** This is the one way by which an answer reaches anyone but the board's owner. */
  async openTask(game: Game, known?: Race): Promise<TaskDto | null> {
    const entry = entryOf(game);
    if (!entry?.task) return null;
    const { cell, turn, wrongAnswers, retryAt, proof } = entry.task;
    const race = known ?? foundRace(await this.races.find(entry.raceId));
    const label = taskAt(race, game.board, cell);
    return {
      cell,
      turn,
      text: label.text,
      choices: label.choices ?? null,
      gate: gateOf(race, label),
      status: proof?.status ?? 'open',
      note: (proof?.status === 'rejected' && (await this.submissions.find(proof.id))?.note) || null,
      wrongAnswers,
      retryAt: isoTime(retryAt),
      answer: (wrongAnswers >= WRONG_BEFORE_SHOWN && label.answers?.[0]) || null,
      passesLeft: entry.passesLeft,
    };
  }

  async get(gameId: string, caller: Caller): Promise<TaskDto> {
    const game = await this.queries.requireAs(caller, gameId);
    requirePlayedSeats(game, caller);
    const task = await this.openTask(game);
    if (!task) throw new Problem('not-found', phrase('no-open-task'));
    return task;
  }

  findSubmission(id: string): Promise<Submission | undefined> {
    return this.submissions.find(id);
  }

  /** `then` makes a further change in the same commit, such as the next roll. */
  async submit(
    gameId: string,
    caller: Caller,
    input: SubmitTaskDto,
    idempotencyKey?: string,
    then?: Review,
  ): Promise<Answer<SubmittedDto>> {
    const key = requestKey(idempotencyKey, input);
    let made!: { race: Race; sent: Submission };
    let allowed: Game | undefined;
    try {
      const game = await this.games.change(gameId, caller, async (draft) => {
        requirePlayedSeats(draft.game, caller, namedSeat(draft.game, caller, input));
        if (input.close) requireHost(draft.game, caller);
        allowed = draft.game;
        const { raceId, entrantId, task } = entryIn(draft.game);
        const race = foundRace(await this.races.find(raceId));
        requireRunning(race, draft.now);
        if (!task || (input.turn ?? task.turn) !== task.turn)
          throw new Problem('task-not-open', phrase('no-open-task'));

        const [id, status, { cell }] = [newId(), judge(draft, race, task, input), task];
        const { text = null, url = null, answer = null } = input;
        const [name, submittedAt] = [draft.game.seats[0].name, draft.now.toISOString()];
        const sent = { id, raceId, gameId, entrantId, name, cell, status, text, url, answer, submittedAt };
        made = { race, sent: { ...sent, note: null, reviewedAt: null } };
        applyVerdict(draft, task, id, status);
        announce(draft, 'task.submitted', { submissionId: id, cell, status });
        draft.rows.push(this.submissions.rowOf(made.sent, key));
        // Only the host can close a task whose proof waits, and nothing follows that.
        return this.submissions.leaveUnreviewed(task) ?? (await then?.(draft));
      });
      return { body: await this.submitted(made.race, game, made.sent), replayed: false };
    } catch (error) {
      // Nearly every key is new, so it is looked up only after a refusal, or once the insert has found it taken.
      const earlier = key && allowed && (await this.submissions.sentWithKey(entryIn(allowed), key.key));
      if (!earlier) throw error;
      requireSameRequest(key, earlier.request);
      const race = foundRace(await this.races.find(earlier.raceId));
      return {
        body: await this.submitted(race, await this.queries.require(gameId), earlier),
        replayed: true,
      };
    }
  }

  async list(
    visit: Visit,
    { status, entrantId, after, limit }: SubmissionsQueryDto,
  ): Promise<SubmissionPageDto> {
    const only = visit.role ? entrantId : await this.ownEntrantId(visit, entrantId);
    const rows = await this.submissions.list(visit.race.id, {
      status,
      entrantId: only,
      after,
      limit: limit + 1,
    });
    const board = await this.boards.ofGame(visit.race.boardId);
    return pageOf(
      rows.map((row) => viewFor(visit, board, row)),
      limit,
    );
  }

  /** Every try in the race, or one entrant's. */
  async *tries(race: Race, entrantId?: string): AsyncGenerator<SubmissionDto> {
    const board = await this.boards.ofGame(race.boardId);
    let rows: Submission[] = [];
    do {
      rows = await this.submissions.list(race.id, { entrantId, after: rows.at(-1)?.id, limit: PAGE });
      yield* rows.map((row) => submissionView(race, board, row));
    } while (rows.length === PAGE);
  }

  async review(visit: Visit, id: string, { approved, note }: ReviewDto): Promise<SubmissionDto> {
    if (!visit.role) throw refusal(visit, phrase('moderators-only'));
    const sent = isId(id) ? await this.submissions.find(id) : undefined;
    if (sent?.raceId !== visit.race.id) throw new Problem('not-found', phrase('no-such-submission'));
    const status = approved ? 'approved' : 'rejected';
    let reviewed = sent;
    const game = await this.games.change(sent.gameId, visit.caller, async (draft) => {
      requireNotEnded(foundRace(await this.races.find(sent.raceId)), draft.now);
      const { task } = entryIn(draft.game);
      if (task?.proof?.id !== sent.id || task.proof.status !== 'pending')
        throw new Problem('already-reviewed', phrase('already-reviewed'));
      applyVerdict(draft, task, sent.id, status);
      announce(draft, 'task.reviewed', { submissionId: sent.id, cell: sent.cell, status });
      reviewed = { ...sent, status, note: note || null, reviewedAt: draft.now.toISOString() };
      return this.submissions.review(reviewed);
    });
    return viewFor(visit, game.board, reviewed);
  }

  private async ownEntrantId(visit: Visit, asked: string | undefined): Promise<string> {
    const { caller, race } = visit;
    const entry =
      caller?.kind === 'seat' ? entryOf(await this.queries.requireAs(caller, caller.gameId)) : undefined;
    if (entry?.raceId !== race.id || (asked && asked.toLowerCase() !== entry.entrantId))
      throw refusal(visit, phrase('moderators-only'));
    return entry.entrantId;
  }

  private async submitted(race: Race, game: Game, sent: Submission): Promise<SubmittedDto> {
    return {
      ...submissionView(race, game.board, sent),
      correct: sent.status === 'correct' || sent.status === 'wrong' ? sent.status === 'correct' : null,
      openTask: await this.openTask(game, race),
    };
  }
}

function submissionView(race: Race, board: Board, submission: Submission): SubmissionDto {
  const { id, entrantId, name, cell, status, text, url, answer, note, submittedAt, reviewedAt } = submission;
  const task = taskAt(race, board, cell).text;
  return { id, entrantId, name, cell, task, status, text, url, answer, note, submittedAt, reviewedAt };
}

/** An answer that was judged correct is the board's own, so a moderator of a quiz gets none. */
function viewFor({ race, role }: Visit, board: Board, submission: Submission): SubmissionDto {
  const hidden = role === 'moderator' && race.gate === 'answer';
  return submissionView(race, board, hidden ? { ...submission, answer: null } : submission);
}
