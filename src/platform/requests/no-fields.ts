import { UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Dto } from './fields.js';
import { parseJsonBody } from './json-body.js';
import { withoutLanguage } from './locale-fields.js';
import { readDto } from './read-dto.js';

@Dto()
class NoFieldsDto {}

function refuseFields(sentIn: (request: FastifyRequest) => unknown): MethodDecorator {
  const guard: CanActivate = {
    canActivate(context: ExecutionContext): boolean {
      const sent = sentIn(context.switchToHttp().getRequest<FastifyRequest>());
      if (sent !== undefined) readDto(NoFieldsDto, sent);
      return true;
    },
  };
  return UseGuards(guard);
}

/* A field that an action does not take is refused, not dropped: `?dryRun=true` must never store anything. */

export function NoBody(): MethodDecorator {
  return refuseFields(({ body }) => parseJsonBody(body as Buffer | undefined));
}

export function NoQuery(): MethodDecorator {
  return refuseFields(({ url, query }) =>
    url.includes('?') ? withoutLanguage(query as Record<string, unknown>) : undefined,
  );
}
