import type { FastifyInstance, HTTPMethods } from 'fastify';
import type { IncomingMessage } from 'node:http';
import type { Config } from '../config.js';

/** The path of `PUBLIC_URL`, such as `/games`. It is empty for a service at the root of its host. */
export function basePathOf({ publicUrl }: Config): string {
  return new URL(publicUrl).pathname.replace(/\/$/, '');
}

/**
 * A request's URL as our routes know it, whether or not the proxy has taken the base path off.
 * The base path may be a route's own start, as `/games` is, so it goes only if what is left is a route.
 */
export function withoutBasePath(
  fastify: FastifyInstance,
  basePath: string,
  request: IncomingMessage,
): string {
  const { url = '/', method, headers } = request;
  if (!url.startsWith(basePath)) return url;
  const isRoute = (path: string): boolean =>
    fastify.findRoute({ method: method as HTTPMethods, url: path }) !== null;

  const rest = url.slice(basePath.length);
  if (!/^\/?(\?|$)/.test(rest)) return rest.startsWith('/') && isRoute(rest) ? rest : url;

  // `/games` alone is both the home page and the list of games, and only a browser asks for HTML.
  const home = rest.replace(/^\/?/, '/');
  const meansHome = rest === '/' || headers.accept?.includes('text/html') || !isRoute(url);
  return meansHome && isRoute(home) ? home : url;
}

/** Routes write `Location` from the service's own root, and a client reads it from the host's. */
export function putBasePathInLocations(fastify: FastifyInstance, basePath: string): void {
  fastify.addHook('onSend', (_request, reply, _payload, done) => {
    const location = reply.getHeader('location');
    if (typeof location === 'string' && location.startsWith('/'))
      reply.header('location', basePath + location);
    done();
  });
}
