import type { Type } from '@nestjs/common';
import { getSchemaPath } from '@nestjs/swagger';

/** The unions, which no class can state, and the DTOs that they refer to. */
export const NAMED_SCHEMAS = { schemas: {} as Record<string, object>, dtos: new Set<Type>() };

/** Gives a reference to a new union. `variants` has the DTO for each value of the field `tag`. */
export function unionSchema(
  name: string,
  description: string,
  tag: string,
  variants: Readonly<Record<string, Type>>,
): { readonly $ref: string } {
  const dtos = [...new Set(Object.values(variants))];
  for (const dto of dtos) NAMED_SCHEMAS.dtos.add(dto);
  const mapping = Object.entries(variants).map(([value, dto]) => [value, getSchemaPath(dto)] as const);
  NAMED_SCHEMAS.schemas[name] = {
    description,
    oneOf: dtos.map((dto) => ({ $ref: getSchemaPath(dto) })),
    discriminator: { propertyName: tag, mapping: Object.fromEntries(mapping) },
  };
  return { $ref: getSchemaPath(name) };
}
