import { ApiProperty } from '@nestjs/swagger';
import { english, phrase } from '../../words/index.js';
import { Dto, IntField, NestedField, TextField } from '../requests/fields.js';
import { PROBLEMS, type FieldError, type ProblemCode } from './problem.js';

function problemCodes(): string[] {
  return Object.entries(PROBLEMS)
    .sort(([, [a]], [, [b]]) => a - b)
    .map(([code]) => code);
}

export class CauseDto {
  @TextField('What is wrong, and how to mend it, for a person.')
  detail!: string;

  @TextField('Which sentence `detail` is, for a program. More may be added.', { example: 'no-such-game' })
  reason!: string;

  @ApiProperty({
    description: 'The values in that sentence, by name.',
    type: 'object',
    additionalProperties: true,
  })
  params!: object;
}

@Dto()
export class FieldErrorDto extends CauseDto {
  @TextField(
    "A board's fault, such as `chain`, or `missing-field`, `unknown-field`, `invalid-value` or `over-limit`.",
  )
  code!: string;

  @TextField('A JSON pointer to what is wrong; empty for the whole body.', { example: '/jumps/3/to' })
  pointer!: string;

  @IntField('The line of an imported file.', { optional: true })
  line?: number;
}

export function fieldErrorView(error: FieldError, words = english): FieldErrorDto {
  const { code, pointer, reason, params, line, hint } = error;
  const fault = line === undefined ? error : phrase('at-line', { line, fault: error });
  return { code, pointer, detail: words.sayAll(hint ? [fault, hint] : [fault]), reason, params, line };
}

@Dto({ description: 'A refusal, as in RFC 9457.' })
export class ProblemDto extends CauseDto {
  @TextField('The code as a URI.', { example: 'urn:ladderpost:problem:not-found' })
  type!: string;

  @TextField('The same for every problem of this code.')
  title!: string;

  @IntField('The HTTP status.')
  status!: number;

  // The codes are listed when the spec is made, by which time every module has declared its own.
  @ApiProperty({ description: 'What a program should go by.', type: 'string', enum: problemCodes })
  code!: ProblemCode;

  @NestedField('With a 422: every fault, up to 100.', FieldErrorDto, { list: true, optional: true })
  errors?: FieldErrorDto[];

  @TextField("With a 500: what to look for in the server's log.", { optional: true })
  requestId?: string;
}
