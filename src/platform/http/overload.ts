import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Problem } from './problem.js';

export const MOST_REQUESTS = 1000;
const ALWAYS_ANSWERED = /^\/(health\/|metrics$)/;

/**
 * Refuses a request while too many are being worked on. One counts from when its body has arrived until
 * its answer begins, so slow senders, slow readers and open streams take up no places.
 */
export function refuseOverload(fastify: FastifyInstance): void {
  const inHand = new Set<FastifyRequest>();

  fastify.addHook('onRoute', (route) => {
    if (ALWAYS_ANSWERED.test(route.url)) return;
    const { handler } = route;
    route.handler = function (request, reply) {
      if (inHand.size >= MOST_REQUESTS)
        throw Problem.unavailable('The server has too many requests in hand.');
      const answer: unknown = handler.call(this, request, reply);
      if (answer instanceof Promise) {
        const leave = (): boolean => inHand.delete(request);
        inHand.add(request);
        answer.then(leave, leave);
      }
      return answer;
    };
  });
  // The handler of a stream does not return until the stream ends.
  fastify.addHook('onSend', (request, _reply, payload, done) => {
    inHand.delete(request);
    done(null, payload);
  });
}
