import cors from '@fastify/cors';
import rateLimit from '@fastify/rate-limit';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { phrase } from '../../words/index.js';
import { SECOND } from '../clock.js';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { problemBody, ProblemFilter } from '../problems/problem.filter.js';
import { Problem } from '../problems/problem.js';
import { BODY_LIMITS } from '../requests/json-body.js';
import { basePathOf, putBasePathInLocations, withoutBasePath } from './base-path.js';
import { dropForwardedPorts } from './forwarded-for.js';
import { refuseOverload } from './overload.js';
import { RATE_LIMIT_HEADERS, sendRateLimitHeaders } from './rate-limit-headers.js';
import { sendSecurityHeaders } from './security-headers.js';

const REQUEST_TIMEOUT = 30 * SECOND;
const METHODS = ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'];
const EXPOSED_HEADERS = [
  'Allow',
  'Content-Disposition',
  'ETag',
  'Idempotent-Replayed',
  'Location',
  'Retry-After',
  'X-Request-Id',
  ...RATE_LIMIT_HEADERS,
];

/** Fastify, set up for what all routes have in common. */
export async function createHttpServer(config: Config, log: Log): Promise<FastifyAdapter> {
  const basePath = basePathOf(config);
  const adapter = new FastifyAdapter({
    bodyLimit: BODY_LIMITS.bytes,
    requestTimeout: REQUEST_TIMEOUT,
    // Node goes by the longer of the two limits, and by default looks for late requests only twice a minute.
    http: { headersTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: SECOND },
    trustProxy: config.trustProxy,
    genReqId: () => randomUUID(),
    frameworkErrors: (error: unknown, _request: unknown, reply: FastifyReply) =>
      new ProblemFilter(log).answer(error, reply),
    clientErrorHandler: refuseConnection,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true },
    skipMiddie: true,
    rewriteUrl: basePath
      ? (request: IncomingMessage): string => withoutBasePath(fastify, basePath, request)
      : undefined,
  });
  const fastify: FastifyInstance = adapter.getInstance();

  takeBodiesAsBytes(fastify);
  logRequests(fastify, log);
  sendSecurityHeaders(fastify);
  sendRateLimitHeaders(fastify);
  refuseOverload(fastify);
  if (config.trustProxy) dropForwardedPorts(fastify);
  if (basePath) putBasePathInLocations(fastify, basePath);
  await fastify.register(cors, {
    origin: config.corsOrigins,
    methods: METHODS,
    exposedHeaders: EXPOSED_HEADERS,
    maxAge: 7200,
    strictPreflight: false,
  });
  refuseWrongMethods(fastify);
  // The `Gate` counts requests, once it knows whose they are.
  await fastify.register(rateLimit, { global: false });
  return adapter;
}

/** Clients get the content type wrong in every way, so it is never looked at. */
function takeBodiesAsBytes(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  fastify.addHook('onRequest', (request, _reply, done) => {
    request.headers['content-type'] = undefined;
    done();
  });
}

/** Fastify would answer 404, as if the path were wrong too. */
function refuseWrongMethods(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ is404, url }, reply, done) => {
    const allow = is404 && METHODS.filter((method) => fastify.findRoute({ method, url })).join(', ');
    if (!allow) return done();
    reply.header('allow', allow);
    done(new Problem('method-not-allowed', phrase('method-not-taken', { allow })));
  });
}

/** The route's pattern is logged, not the URL: a game's id is the key to reading it. */
function logRequests(fastify: FastifyInstance, log: Log): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  fastify.addHook(
    'onResponse',
    ({ id: requestId, method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
      log.info('request', {
        requestId,
        method,
        route: routeOptions.url,
        status,
        ms: Math.round(elapsedTime),
      });
      done();
    },
  );
}

/** For bytes that are not HTTP, or headers that are too long: there is no request to reply to yet. */
function refuseConnection(_error: Error, socket: Socket): void {
  // A browser opens connections ahead of need, and would take this for the answer to its next request.
  if (socket.bytesRead === 0) return void socket.destroy();
  const body = JSON.stringify(problemBody(new Problem('malformed-request', phrase('not-http'))));
  const head = `HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\nContent-Length: ${body.length}\r\nConnection: close`;
  if (socket.writable) socket.write(`${head}\r\n\r\n${body}`);
  socket.destroy();
}
