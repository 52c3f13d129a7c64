import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.js';

export const MOST_REQUESTS = 1000;
const ALWAYS_ANSWERED = /^\/(health\/|metrics$)/;

/**
 * Refuses a request while too many are being worked on. One counts from when its body has arrived until
 * its answer begins, so slow senders, slow readers and open streams take up no places.
 */
export function refuseOverload(fastify: FastifyInstance): void {
  let inHand = 0;
  const leave = (): void => void inHand--;

  fastify.addHook('onRoute', (route) => {
    if (ALWAYS_ANSWERED.test(route.url)) return;
    const { handler } = route;
    route.handler = function (request, reply) {
      if (inHand >= MOST_REQUESTS) throw Problem.unavailable('The server has too many requests in hand.');
      const answer: unknown = handler.call(this, request, reply);
      if (answer instanceof Promise) {
        inHand++;
        answer.then(leave, leave);
      }
      return answer;
    };
  });
}
