import type { Type } from '@nestjs/common';
import { getSchemaPath } from '@nestjs/swagger';

export interface Reference {
  readonly $ref: string;
}

/** Schemas that no class can state, and the DTOs that they refer to. The spec includes them all. */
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
