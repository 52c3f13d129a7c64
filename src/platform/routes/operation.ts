import { applyDecorators, HttpCode, UseGuards, type CanActivate, type Type } from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiOperation,
  ApiResponse,
  ApiSecurity,
  getSchemaPath,
  type ApiOperationOptions,
  type ApiResponseOptions,
} from '@nestjs/swagger';
import { ProblemDto } from '../problems/problem.dto.js';
import { PROBLEMS, type ProblemCode } from '../problems/problem.js';
import { NoBody, NoQuery } from '../requests/no-fields.js';
import { Access, type TokenNeed } from './route-access.js';

interface OperationOptions {
  readonly summary: string;
  readonly description?: string;
  readonly token: TokenNeed;
  /** The JSON body, with examples by title, each of which works as it stands; or `none` for an action that takes no fields. */
  readonly body?:
    'none' | { readonly type: Type; readonly examples: Record<string, object>; readonly optional?: boolean };
  /** An action with a body refuses query parameters unless this is set. */
  readonly takesQuery?: true;
  readonly status?: number;
  /** A DTO, or the media type of a file. */
  readonly answer?: Type | string;
  /** Its refusals, besides those that any route can give. */
  readonly problems?: readonly ProblemCode[];
  /** The requests that the server makes because of this one. */
  readonly callbacks?: ApiOperationOptions['callbacks'];
  /** Checks the token in place of the global guard, so it must call the `Gate` itself. */
  readonly guard?: Type<CanActivate>;
}

const ANY_ROUTE: readonly ProblemCode[] = ['unauthenticated', 'rate-limited', 'internal', 'unavailable'];
const WITH_BODY: readonly ProblemCode[] = ['malformed-request', 'too-large', 'invalid-request'];

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
const PROBLEM_HEADERS: Partial<Record<number, ApiResponseOptions['headers']>> = {
  429: {
    ...RETRY_AFTER,
    RateLimit: {
      description: 'The requests that are left (`r`), and the seconds until they are renewed (`t`).',
      schema: { type: 'string' },
    },
  },
  503: RETRY_AFTER,
};

/** Guards a route and describes it in the spec. The method's name is the operation id. */
export function Operation(options: OperationOptions): MethodDecorator {
  const { summary, description, token, body, status = 200, problems = [] } = options;
  return applyDecorators(
    ...(options.guard ? [Access('unchecked'), UseGuards(options.guard)] : [Access(token)]),
    ...(body && !options.takesQuery ? [NoQuery()] : []),
    ...(body === 'none' ? [NoBody()] : []),
    HttpCode(status),
    ApiOperation({ summary, description, callbacks: options.callbacks }),
    ...(token === 'none' ? [ApiSecurity({})] : []),
    ApiBearerAuth(),
    ...(body && body !== 'none' ? [describeBody(body)] : []),
    describeAnswer(status, options.answer),
    ...describeProblems([
      ...ANY_ROUTE,
      ...(body ? WITH_BODY : []),
      ...(token === 'none' ? [] : ['forbidden' as const]),
      ...problems,
    ]),
  );
}

function describeBody({
  type,
  examples,
  optional,
}: Exclude<OperationOptions['body'], 'none' | undefined>): MethodDecorator {
  const named = Object.entries(examples).map(([title, value]) => [title, { value }] as const);
  return ApiBody({ type, required: !optional, examples: Object.fromEntries(named) });
}

function describeAnswer(status: number, answer: OperationOptions['answer']): MethodDecorator {
  const headers =
    status === 201
      ? { Location: { description: 'Where it can be read.', schema: { type: 'string' } } }
      : undefined;
  const description = status === 201 ? 'Stored.' : 'Done.';
  return typeof answer === 'string'
    ? ApiResponse({
        status,
        description,
        content: {
          [answer]: { schema: { type: 'string', format: answer === 'image/png' ? 'binary' : undefined } },
        },
      })
    : ApiResponse({ status, description, headers, type: answer });
}

function describeProblems(codes: readonly ProblemCode[]): MethodDecorator[] {
  const statuses = [...new Set(codes.map((code) => PROBLEMS[code][0]))];
  return statuses.map((status) =>
    ApiResponse({
      status,
      description: [...new Set(codes)]
        .filter((code) => PROBLEMS[code][0] === status)
        .map((code) => `\`${code}\`: ${PROBLEMS[code][1]}.`)
        .join('\n\n'),
      headers: PROBLEM_HEADERS[status],
      content: { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDto) } } },
    }),
  );
}
