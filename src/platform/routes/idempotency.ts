import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { hash } from 'node:crypto';
import { phrase } from '../../words/index.js';
import { Problem } from '../problems/problem.js';
import canonicalize from 'canonicalize';

const KEY_LENGTH = 255;

/** An `Idempotency-Key` and the body that came with it, each kept as 128 bits of its hash. */
export interface RequestKey {
  readonly key: string;
  readonly request: string;
}

export interface Answer<Body> {
  readonly body: Body;
  /** Whether it repeats the answer to an earlier request. */
  readonly replayed: boolean;
}

export function ApiIdempotencyKey(): MethodDecorator {
  return ApiHeader({
    name: 'Idempotency-Key',
    required: false,
    description:
      'Makes a retry safe: a repeat stores nothing and gets the same answer, with `Idempotent-Replayed: true`.',
    schema: { type: 'string', minLength: 1, maxLength: KEY_LENGTH },
  });
}

/** The header's value, quoted or not. */
export function keyIn({ headers }: FastifyRequest): string | undefined {
  const text = headers['idempotency-key']?.toString();
  return text && /^".*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}

export const IdempotencyKey = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  keyIn(context.switchToHttp().getRequest<FastifyRequest>()),
);

export function shortHash(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

export function requestKey(key: string | undefined, body: object): RequestKey | undefined {
  if (key === undefined) return undefined;
  if (key === '' || key.length > KEY_LENGTH)
    throw Problem.invalid('', phrase('key-length', { most: KEY_LENGTH }));
  return { key: shortHash(key), request: shortHash(`${canonicalize(body)}`) };
}

export function requireSameRequest(key: RequestKey, earlierRequest: string): void {
  if (key.request === earlierRequest) return;
  throw new Problem('idempotency-key-reused', phrase('key-reused'));
}

export function markReplay<Body>(reply: FastifyReply, { body, replayed }: Answer<Body>): Body {
  if (replayed) reply.header('idempotent-replayed', 'true');
  return body;
}
