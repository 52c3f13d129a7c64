import { UseGuards, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

const METADATA_PARAMETER = /^metadata(?:\.(.*)|\[(.*)\])$/s;
const ENTRY = /^(.*?)=(.*)$/s;

/** Gathers each `metadata.<key>=<value>` and `metadata=<key>=<value>` of a route's query into one `metadata` object, before its DTO is built. */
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
    const entries = name === 'metadata' ? [value].flat().map((text) => ENTRY.exec(String(text))) : [null];
    if (found) metadata.push([found[1] ?? found[2], value]);
    else if (entries.every((entry) => entry !== null))
      metadata.push(...entries.map(([, key, text]): [string, string] => [key, text]));
    else others.push([name, value]);
  }
  if (metadata.length === 0) return query;
  // A key that is given twice becomes a list, which the DTO refuses, so that no filter is dropped.
  const byKey = new Map<string, unknown>();
  for (const [key, value] of metadata) byKey.set(key, byKey.has(key) ? [byKey.get(key), value] : value);
  return { metadata: Object.fromEntries(byKey), ...Object.fromEntries(others) };
}
