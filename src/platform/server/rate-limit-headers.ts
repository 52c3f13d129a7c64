import type { FastifyInstance } from 'fastify';
import { SECOND } from '../clock.js';

/** What is left of a caller's requests. */
interface Allowance {
  readonly max: number;
  readonly remaining: number;
  /** In milliseconds. */
  readonly timeWindow: number;
  readonly ttlInSeconds: number;
}

declare module 'fastify' {
  interface FastifyRequest {
    /** Set by whoever counts the request. */
    allowance: Allowance | null;
  }
}

/** The first two are the IETF draft's. The others are its earlier form, which most libraries still read. */
export const RATE_LIMIT_HEADERS = [
  'RateLimit',
  'RateLimit-Policy',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
] as const;

export function sendRateLimitHeaders(fastify: FastifyInstance): void {
  fastify.decorateRequest('allowance', null);
  fastify.addHook('onSend', ({ allowance }, reply, payload, done) => {
    if (allowance) reply.headers(headersOf(allowance));
    done(null, payload);
  });
}

function headersOf({
  max,
  remaining,
  timeWindow,
  ttlInSeconds,
}: Allowance): Record<(typeof RATE_LIMIT_HEADERS)[number], string | number> {
  return {
    RateLimit: `"requests";r=${remaining};t=${ttlInSeconds}`,
    'RateLimit-Policy': `"requests";q=${max};w=${timeWindow / SECOND}`,
    'RateLimit-Limit': max,
    'RateLimit-Remaining': remaining,
    'RateLimit-Reset': ttlInSeconds,
  };
}
