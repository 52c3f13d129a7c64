import type { FastifyInstance } from 'fastify';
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
  // The server has no say over other sites under its host's name.
  strictTransportSecurity: { includeSubDomains: false },
  // Pictures of boards are meant to be shown on other sites.
  crossOriginResourcePolicy: { policy: 'cross-origin' },
};

/** Helmet's own middleware is made once here. Its Fastify plugin would make it again for each request. */
export function sendSecurityHeaders(fastify: FastifyInstance): void {
  const setHeaders = helmet(POLICY);
  fastify.addHook('onRequest', (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
}
