import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { basePathOf, Config, NAMED_SCHEMAS, packageVersion, ProblemDto } from '../platform/index.js';
import { nameEnums } from './enum-names.js';
import { allowNullBehindReferences } from './nullable-references.js';
import { groupOperations, START_HERE } from './operation-groups.js';

const INTRODUCTION = `Snakes and Ladders for games played over days, by mail or from any HTTP client.

Run the steps under **${START_HERE}** as they stand. Give the first one's \`token\` to **Authorize**, and the game's \`id\` to those after it.

Errors are RFC 9457 problems, with a \`code\` to go by. Answers may gain fields, and enums and unions may gain values.`;

export function describeApi(app: NestFastifyApplication): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setTitle('Ladderpost')
    .setDescription(INTRODUCTION)
    .setVersion(packageVersion())
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer(basePathOf(app.get(Config)) || '/')
    .addBearerAuth({ type: 'http', bearerFormat: 'opaque', description: "A player's token, or a seat's." });
  const described = SwaggerModule.createDocument(app, builder.build(), {
    operationIdFactory: (_controller, method) => method,
    extraModels: [ProblemDto, ...NAMED_SCHEMAS.dtos],
  });
  Object.assign(described.components?.schemas ?? {}, NAMED_SCHEMAS.schemas);
  // A copy, since parts of it are the decorators' own objects, which serve the next document too.
  const document = JSON.parse(JSON.stringify(described)) as OpenAPIObject;
  nameEnums(document);
  allowNullBehindReferences(document);
  groupOperations(document);
  return document;
}
