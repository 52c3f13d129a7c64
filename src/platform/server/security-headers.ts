import type { FastifyInstance } from 'fastify';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import helmet, { type HelmetOptions } from 'helmet';

const POLICY: HelmetOptions = {
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // Pictures of boards are meant to be shown on other sites.
  crossOriginResourcePolicy: { policy: 'cross-origin' },
};

/** Helmet's headers are the same for every answer, so they are made once. Its Fastify plugin makes them each time. */
export function sendSecurityHeaders(fastify: FastifyInstance): void {
  const sample = new ServerResponse(new IncomingMessage(new Socket()));
  helmet(POLICY)(sample.req, sample, () => undefined);
  // Node gives them in a dictionary, whose keys are slower to list than a plain object's.
  const headers = { ...sample.getHeaders() };
  fastify.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
}
