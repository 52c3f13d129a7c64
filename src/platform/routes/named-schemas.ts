import type { Type } from '@nestjs/common';
import { getSchemaPath } from '@nestjs/swagger';

export interface Reference {
  readonly $ref: string;
}

/** What no class can state, by the schema that it makes or adds to, and the DTOs that it refers to. */
export const NAMED_SCHEMAS = { schemas: {} as Record<string, object>, dtos: new Set<Type>() };

export function namedSchema(name: string, schema: object): Reference {
  NAMED_SCHEMAS.schemas[name] = schema;
  return { $ref: getSchemaPath(name) };
}

export function unionSchema(name: string, description: string, variants: readonly Type[]): Reference {
  for (const variant of variants) NAMED_SCHEMAS.dtos.add(variant);
  return namedSchema(name, {
    description,
    oneOf: variants.map((variant) => ({ $ref: getSchemaPath(variant) })),
  });
}
