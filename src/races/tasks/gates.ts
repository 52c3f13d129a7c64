import type { GameDraft } from '../../games/index.js';
import { Problem, SECOND } from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { entryIn, updateEntry, type OpenTask } from '../entry.js';
import { gateOf, taskAt, type Race } from '../race.js';
import { isRightAnswer } from './answers.js';
import type { SubmissionStatus, SubmitTaskDto } from './task.dto.js';

/* What closes a task. */

export const WRONG_BEFORE_SHOWN = 3;
const WAIT_AFTER_WRONG = 3 * SECOND;

/** Says what becomes of a try, or throws its refusal. */
export function judge(
  { game, now }: GameDraft,
  race: Race,
  task: OpenTask,
  input: SubmitTaskDto,
): SubmissionStatus {
  const label = taskAt(race, game.board, task.cell);
  const gate = gateOf(race, label);
  if (gate === 'none') throw new Problem('task-not-open', phrase('task-only-shown'));
  if (input.close) return 'closed';
  if (task.proof?.status === 'pending') throw new Problem('task-pending', phrase('awaiting-review'));
  if (input.pass) {
    if (entryIn(game).passesLeft === 0) throw new Problem('task-not-open', phrase('no-passes-left'));
    return 'passed';
  }
  if (gate !== 'answer') return gate === 'honour' ? 'done' : 'pending';

  if (!input.answer?.trim()) throw Problem.invalid('/answer', phrase('answer-needed'));
  const seconds = Math.ceil(((task.retryAt ?? 0) - now.getTime()) / SECOND);
  if (seconds > 0)
    throw new Problem('rate-limited', phrase('answer-too-soon', { seconds }), { retryAfterSeconds: seconds });
  return isRightAnswer(input.answer, label.answers ?? [], race.ignoreAccents) ? 'correct' : 'wrong';
}

/** Moves the task on by what has become of a submission. */
export function applyVerdict(draft: GameDraft, task: OpenTask, id: string, status: SubmissionStatus): void {
  const { tasksDone, passesLeft } = entryIn(draft.game);
  switch (status) {
    case 'pending':
    case 'rejected':
      return updateEntry(draft, { task: { ...task, proof: { id, status } } });
    case 'wrong': {
      const retryAt = draft.now.getTime() + WAIT_AFTER_WRONG;
      return updateEntry(draft, { task: { ...task, wrongAnswers: task.wrongAnswers + 1, retryAt } });
    }
    case 'passed':
      return updateEntry(draft, { task: null, passesLeft: passesLeft - 1 });
    default:
      return updateEntry(draft, { task: null, tasksDone: tasksDone + Number(status !== 'closed') });
  }
}
