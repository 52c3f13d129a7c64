import type { FastifyInstance } from 'fastify';

/** `192.0.2.1:50000`, or `[2001:db8::1]` with or without a port. A bare IPv6 address is left alone. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[([^\]]+)\](?::\d+)?)$/;

/**
 * Some proxies write each address in `X-Forwarded-For` with its port. Every connection would then count as a
 * new visitor, and a trusted proxy in the list would not be known.
 */
export function dropForwardedPorts(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const hops = headers['x-forwarded-for'];
    if (typeof hops === 'string' && hops.includes(':'))
      headers['x-forwarded-for'] = hops
        .split(',')
        .map((hop) => hop.trim().replace(WITH_PORT, '$1$2'))
        .join();
    done();
  });
}
