import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { finished } from 'node:stream';
import { phrase } from '../../words/index.js';
import { Problem } from '../problems/problem.js';

export const MOST_REQUESTS = 1000;
const ALWAYS_ANSWERED = /^\/(health\/|metrics$)/;

declare module 'fastify' {
  interface FastifyRequest {
    holdsPlace: boolean;
  }

  interface FastifyInstance {
    leavePlace(request: FastifyRequest): void;
  }
}

/**
 * Refuses a request while too many are being worked on. One counts from when its body has arrived until
 * its answer begins, so slow senders, slow readers and open streams take up no places.
 */
export function refuseOverload(fastify: FastifyInstance): void {
  // Not a Set of requests: its discarded tables would keep each of them until a full garbage collection.
  let inHand = 0;
  fastify.decorateRequest('holdsPlace', false);
  const leave = (request: FastifyRequest): void => {
    if (request.holdsPlace) inHand--;
    request.holdsPlace = false;
  };
  fastify.decorate('leavePlace', leave);

  fastify.addHook('onRoute', (route) => {
    if (ALWAYS_ANSWERED.test(route.url)) return;
    const { handler } = route;
    route.handler = function (request, reply) {
      if (inHand >= MOST_REQUESTS) throw Problem.unavailable(phrase('too-many-requests'));
      const answer: unknown = handler.call(this, request, reply);
      if (answer instanceof Promise) {
        const settled = (): void => leave(request);
        inHand++;
        request.holdsPlace = true;
        answer.then(settled, settled);
      }
      return answer;
    };
  });
  // The handler of a stream does not return until the stream ends.
  fastify.addHook('onSend', (request, _reply, payload, done) => {
    leave(request);
    done(null, payload);
  });
}

/** A request that only waits is no work, so it gives up its place. The signal tells when its client has gone. */
export function beginLongWait(reply: FastifyReply): AbortSignal {
  reply.server.leavePlace(reply.request);
  const gone = new AbortController();
  finished(reply.raw, () => gone.abort());
  return gone.signal;
}
