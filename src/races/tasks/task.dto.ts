import { EXTERNAL_ID_LENGTH } from '../../games/index.js';
import {
  ChoiceField,
  CustomField,
  Dto,
  FlagField,
  IdField,
  IntField,
  NestedField,
  NEXT_PAGE,
  PageQueryDto,
  TextField,
  TimeField,
} from '../../platform/index.js';
import { phrase } from '../../words/index.js';
import { GATES, type TaskGate } from '../race.js';

const optional = { optional: true };
const nullable = { nullable: true };

export const PROOF_LENGTH = 2000;
export const SUBMISSION_STATUSES = [
  'pending',
  'approved',
  'rejected',
  'done',
  'correct',
  'wrong',
  'passed',
  'closed',
  'unreviewed',
] as const;

export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

export const ExternalIdField = (description: string): PropertyDecorator =>
  TextField(description, { min: 1, max: EXTERNAL_ID_LENGTH, ...optional });

@Dto<SubmitTaskDto>({
  description: 'Proof (`text`, `url`, both or neither), or one of `answer`, `pass` and `close`.',
  check: ({ text, url, answer, pass, close }) =>
    [text ?? url, answer, pass, close].filter(Boolean).length > 1 ? phrase('one-way-to-close') : undefined,
})
export class SubmitTaskDto {
  @TextField('Proof in words.', { max: PROOF_LENGTH, ...optional }) text?: string;

  @CustomField('A link to proof. It is never fetched.', {
    ...optional,
    schema: { type: 'string', maxLength: PROOF_LENGTH, example: 'https://example.org/photo.jpg' },
    expected: phrase('expected-https-url', { max: PROOF_LENGTH }),
    accepts: (url) =>
      typeof url === 'string' &&
      url.length <= PROOF_LENGTH &&
      /^https:\/\/[^\s\p{Cc}\p{Cf}]+$/iu.test(url) &&
      URL.canParse(url),
  })
  url?: string;

  @TextField('Under the gate `answer`.', { max: 200, ...optional }) answer?: string;
  @FlagField("Spends one of the race's passes.", optional) pass?: boolean;
  @FlagField('For the host: closes the task, which does not count as done.', optional) close?: boolean;
  @IntField("The task's `turn`, so that this cannot close a later task.", { min: 1, ...optional })
  turn?: number;
  @ExternalIdField("For the host: must be the entrant's.") externalId?: string;
}

@Dto({ description: 'The label that a piece has come to.' })
export class TaskDto {
  @IntField('Where it lies.') cell!: number;
  @IntField('The turn that opened it.') turn!: number;
  @TextField('What to do.') text!: string;
  @TextField('Answers to pick from.', { list: true, ...nullable }) choices!: readonly string[] | null;
  @ChoiceField("The race's, but `honour` for a question with no answers.", GATES) gate!: TaskGate;

  @ChoiceField('`pending` awaits a moderator. After `rejected`, send again.', ['open', 'pending', 'rejected'])
  status!: 'open' | 'pending' | 'rejected';

  @TextField("The moderator's, with `rejected`.", nullable) note!: string | null;
  @IntField('How many there have been.') wrongAnswers!: number;
  @TimeField('No answer is taken before this.', nullable) retryAt!: string | null;
  @TextField('The right one, after three wrong ones.', nullable) answer!: string | null;
  @IntField('How many tasks the entrant may still skip.') passesLeft!: number;
}

@Dto({ description: 'One try at a task.' })
export class SubmissionDto {
  @IdField('Its id.') id!: string;
  @IdField('Who sent it.') entrantId!: string;
  @TextField("The entrant's.", nullable) name!: string | null;
  @IntField('Where the task lies.') cell!: number;
  @TextField("The task's text.") task!: string;

  @ChoiceField(
    '`done` is on honour, `closed` is by the host, and `unreviewed` was overtaken by that or by the end.',
    SUBMISSION_STATUSES,
  )
  status!: SubmissionStatus;

  @TextField('Proof in words.', nullable) text!: string | null;
  @TextField('A link to proof.', nullable) url!: string | null;
  @TextField('As it was typed. Moderators do not get it.', nullable) answer!: string | null;
  @TextField("The moderator's.", nullable) note!: string | null;
  @TimeField('When it was sent.') submittedAt!: string;
  @TimeField('When it was approved or rejected.', nullable) reviewedAt!: string | null;
}

@Dto()
export class SubmittedDto extends SubmissionDto {
  @FlagField('Null unless an answer was judged.', nullable) correct!: boolean | null;
  @NestedField('The task that is open now.', TaskDto, nullable) openTask!: TaskDto | null;
}

@Dto()
export class SubmissionsQueryDto extends PageQueryDto {
  @ChoiceField('`pending` is the queue.', SUBMISSION_STATUSES, optional) status?: SubmissionStatus;
  @IdField("Only this entrant's.", optional) entrantId?: string;
}

@Dto()
export class SubmissionPageDto {
  @NestedField('Oldest first.', SubmissionDto, { list: true }) items!: SubmissionDto[];
  @IdField(NEXT_PAGE, nullable) next!: string | null;
}

@Dto()
export class ReviewDto {
  @FlagField('True closes the task.') approved!: boolean;
  @TextField('For the entrant.', { max: 500, ...optional }) note?: string;
}
