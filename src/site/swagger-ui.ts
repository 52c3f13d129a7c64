import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Clock } from '../platform/index.js';
import { describeApi } from './api-docs.js';

const WEEK = 7 * 24 * 60 * 60 * 1000;

interface ListedOperation {
  getIn(path: string[], fallback: number): number;
}

declare const ui: {
  specSelectors: { tags(): { getIn(path: [number, string]): string } };
  layoutActions: { show(key: string[], shown: boolean): void };
};

/** Nest sends these functions to the browser as text, so they can use nothing else of this file. */
const OPTIONS = {
  tryItOutEnabled: true,
  persistAuthorization: true,
  validatorUrl: null,
  docExpansion: 'none',
  defaultModelsExpandDepth: 0,
  operationsSorter: (a: ListedOperation, b: ListedOperation): number =>
    a.getIn(['operation', 'x-step'], 99) - b.getIn(['operation', 'x-step'], 99),
  onComplete: (): void =>
    ui.layoutActions.show(['operations-tag', ui.specSelectors.tags().getIn([0, 'name'])], true),
};

/** Swagger UI at `/docs`, with only its first group open, and the spec at `/openapi.json`. */
export function serveApiDocs(app: NestFastifyApplication): void {
  // Swagger UI sets styles inline, which the policy for every other page forbids.
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRoute', (route) => {
      if (!route.url.startsWith('/docs')) return;
      route.onSend = (_request, reply, _payload, done) => {
        reply.header(
          'content-security-policy',
          "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'",
        );
        done();
      };
    });
  SwaggerModule.setup('docs', app, () => describeApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Ladderpost API',
    swaggerOptions: OPTIONS,
    patchDocumentOnRequest: (request, _reply, document) =>
      (request as FastifyRequest).url.startsWith('/docs')
        ? withPauseExample(document, app.get(Clock).now())
        : document,
  });
}

/** A pause must end soon, so no example of one that is written into the spec could go on working. */
function withPauseExample(document: OpenAPIObject, now: Date): OpenAPIObject {
  const copy = structuredClone(document);
  const body = copy.paths['/games/{id}/pause'].post?.requestBody;
  const until = new Date(now.getTime() + WEEK).toISOString();
  if (body && 'content' in body)
    body.content['application/json'].examples = { 'A week': { value: { until } } };
  return copy;
}
