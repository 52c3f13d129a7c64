import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { basePathOf, Config, NAMED_SCHEMAS, packageVersion, ProblemDto } from '../platform/index.js';
import { nameEnums } from './enum-names.js';

const INTRODUCTION = `Snakes and Ladders for games played over days, by mail or from any HTTP client.

**A first game, on this page**

1. Run \`POST /players\`, and give the \`token\` in its answer to **Authorize**.
2. Run \`POST /games\` as it stands, and copy the game's \`id\`.
3. Run \`POST /games/{id}/turns\` until \`state.status\` is \`finished\`.

Reading a game or a board needs no token: its id is the key. Errors are RFC 9457 problems, with a \`code\` to go by.
\`RateLimit\` headers tell how many requests are left. Answers may gain fields, and enums and unions may gain values.`;

const TAGS = {
  players: 'Who plays, and their tokens.',
  games: 'Making a game, finding one and ending it.',
  turns: 'Playing, and the log of what was played.',
  seats: 'Who sits at a game.',
  history: 'Replaying, auditing and exporting a game.',
  boards: 'Making, checking and studying boards.',
  webhooks: 'Being told what happens at your games.',
  mail: 'Stopping mail, and starting it again.',
  operations: 'For whoever runs the server.',
};

export function describeApi(app: NestFastifyApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setTitle('Ladderpost')
    .setDescription(INTRODUCTION)
    .setVersion(packageVersion())
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer(basePathOf(app.get(Config)) || '/')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque', description: "A player's token, or a seat's." });
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);
  const described = SwaggerModule.createDocument(app, builder.build(), {
    operationIdFactory: (_controller, method) => method,
    extraModels: [ProblemDto, ...NAMED_SCHEMAS.dtos],
  });
  const schemas = described.components?.schemas ?? {};
  for (const [name, schema] of Object.entries(NAMED_SCHEMAS.schemas))
    schemas[name] = { ...schemas[name], ...schema };
  // A copy, since parts of it are the decorators' own objects, which serve the next document too.
  const document = JSON.parse(JSON.stringify(described)) as OpenAPIObject;
  nameEnums(document);
  return document;
}

/** Swagger UI at `/docs`, and the spec at `/openapi.json`. */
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
    swaggerOptions: { tryItOutEnabled: true, persistAuthorization: true, validatorUrl: null },
  });
}
