import { UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

const METADATA_PARAMETER = /^metadata(?:\.(.*)|\[(.*)\])$/s;

/** Gathers each `metadata.<key>` of a route's query into one `metadata` object, before its DTO is built. */
export function MetadataQuery(): MethodDecorator {
  const guard: CanActivate = {
    canActivate(context: ExecutionContext): boolean {
      const request = context.switchToHttp().getRequest<FastifyRequest>();
      request.query = withMetadataGathered(request.query as object);
      return true;
    },
  };
  return UseGuards(guard);
}

function withMetadataGathered(query: object): object {
  const metadata: [string, unknown][] = [];
  const others: [string, unknown][] = [];
  for (const [name, value] of Object.entries(query)) {
    const found = METADATA_PARAMETER.exec(name);
    if (found) metadata.push([found[1] ?? found[2], value]);
    else others.push([name, value]);
  }
  if (metadata.length === 0) return query;
  return { metadata: Object.fromEntries(metadata), ...Object.fromEntries(others) };
}
