import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { english, phrase, plainWordsIn } from '../../words/index.js';
import { describeOutage, isMissingReference, isOutage, lostDeadlock } from '../database/failures.js';
import type { Log } from '../log.js';
import { readLanguage, type LanguageQuery } from '../requests/locale-fields.js';
import { fieldErrorView } from './problem.dto.js';
import { Problem, PROBLEMS } from './problem.js';

/** Turns whatever a request throws into an RFC 9457 response. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const requestId = reply.request.id;
    let problem = asProblem(error, reply.request);
    if (!problem) {
      this.log.error('A request failed', { requestId }, error);
      problem = new Problem('internal', phrase('server-failed', { requestId }));
    }
    if (problem !== error && problem.code === 'unavailable')
      this.log.warn(problem.message, { requestId }, error);
    if (reply.raw.headersSent) return void reply.raw.destroy();

    const { retryAfterSeconds } = problem.particulars;
    if (retryAfterSeconds !== undefined) reply.header('retry-after', retryAfterSeconds);
    if (problem.code === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
    // A route may have set these for the answer that it meant to give.
    reply.removeHeader('content-disposition').removeHeader('etag').header('cache-control', 'no-store');
    const language = readLanguage((reply.request.query as LanguageQuery | null | undefined)?.language);
    const body = problemBody(problem, requestId, plainWordsIn(language));
    reply.status(body.status).type('application/problem+json; charset=utf-8').send(JSON.stringify(body));
  }
}

export function problemBody(
  { code, cause, particulars }: Problem,
  requestId?: string,
  words = english,
): { status: number } & Record<string, unknown> {
  const [status, title] = PROBLEMS[code];
  const faults = (particulars.errors ?? [{ ...cause, code, pointer: '' }]).map((error) =>
    fieldErrorView(error, words),
  );
  const [{ detail, reason, params }, { length: count }] = [faults[0], faults.slice(1)];
  return {
    type: `urn:ladderpost:problem:${code}`,
    title,
    status,
    detail: count > 0 ? `${detail} ${words.t('more-faults', { count })}` : detail,
    code,
    reason,
    params,
    ...particulars,
    errors: particulars.errors || status === 422 ? faults : undefined,
    retryAfterSeconds: undefined,
    requestId: code === 'internal' ? requestId : undefined,
  };
}

function asProblem(error: unknown, request: FastifyRequest): Problem | null {
  if (error instanceof Problem) return error;

  // What Fastify and Nest refuse by themselves. Their messages quote the URL, so they are not passed on.
  const status =
    error instanceof HttpException
      ? error.getStatus()
      : ((error as { statusCode?: number } | null)?.statusCode ?? 500);
  if (status === 404 || status === 414) return new Problem('not-found', phrase('no-such-route'));
  if (status === 413) {
    const { bodyLimit } = request.routeOptions;
    return new Problem(
      'too-large',
      phrase('body-too-large', { bytes: bodyLimit, mebibytes: bodyLimit / 2 ** 20 }),
    );
  }
  if (status < 500) return new Problem('malformed-request', phrase('request-malformed'));

  if (isMissingReference(error)) return new Problem('not-found', phrase('player-just-deleted'));
  if (lostDeadlock(error)) return Problem.unavailable(phrase('request-collided'));
  return isOutage(error) ? Problem.unavailable(describeOutage(error)) : null;
}
