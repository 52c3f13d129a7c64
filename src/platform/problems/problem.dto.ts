import { ApiProperty } from '@nestjs/swagger';
import { Dto, IntField, NestedField, TextField } from '../requests/fields.js';
import { PROBLEMS, type FieldError, type ProblemCode } from './problem.js';

function problemCodes(): string[] {
  return Object.entries(PROBLEMS)
    .sort(([, [a]], [, [b]]) => a - b)
    .map(([code]) => code);
}

@Dto()
export class FieldErrorDto implements FieldError {
  @TextField(
    "A board's fault, such as `chain`, or `missing-field`, `unknown-field`, `invalid-value` or `over-limit`.",
  )
  code!: string;

  @TextField('A JSON pointer to what is wrong; empty for the whole body.', { example: '/jumps/3/to' })
  pointer!: string;

  @TextField('What is wrong, and how to mend it.')
  detail!: string;

  @IntField('The line of an imported file.', { optional: true })
  line?: number;
}

@Dto({ description: 'A refusal, as in RFC 9457.' })
export class ProblemDto {
  @TextField('The code as a URI.', { example: 'urn:ladderpost:problem:not-found' })
  type!: string;

  @TextField('The same for every problem of this code.')
  title!: string;

  @IntField('The HTTP status.')
  status!: number;

  @TextField('What went wrong this time.')
  detail!: string;

  // The codes are listed when the spec is made, by which time every module has declared its own.
  @ApiProperty({ description: 'What a program should go by.', type: 'string', enum: problemCodes })
  code!: ProblemCode;

  @NestedField('With a 422: every fault, up to 100.', FieldErrorDto, { list: true, optional: true })
  errors?: FieldErrorDto[];

  @TextField("With a 500: what to look for in the server's log.", { optional: true })
  requestId?: string;
}
