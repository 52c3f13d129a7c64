import { UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Dto } from './fields.js';
import { parseJsonBody } from './json-body.js';
import { readDto } from './read-dto.js';

@Dto()
class NoFieldsDto {}

class NoBodyGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    readDto(
      NoFieldsDto,
      parseJsonBody(context.switchToHttp().getRequest<FastifyRequest>().body as Buffer | undefined),
    );
    return true;
  }
}

/** For an action that takes no fields: one that is sent all the same is refused, not silently dropped. */
export function NoBody(): MethodDecorator {
  return UseGuards(new NoBodyGuard());
}
