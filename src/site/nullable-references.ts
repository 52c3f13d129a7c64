import { getSchemaPath, type OpenAPIObject } from '@nestjs/swagger';

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  nullable?: boolean;
  enum?: unknown[];
}

/**
 * Generators read `{nullable: true, allOf: [reference]}` as "that, or null", but a validator lets null past a
 * reference only if the schema behind it is nullable too. So that schema is made nullable, or a copy of it is,
 * where other fields must not be null.
 */
export function allowNullBehindReferences(document: OpenAPIObject): void {
  const schemas = document.components?.schemas as Record<string, Schema>;
  const nodes = nodesIn(document);
  const orNull = new Set(nodes.flatMap(({ nullable, allOf = [] }) => (nullable ? allOf : [])));
  for (const [name, schema] of Object.entries(schemas)) {
    const references = nodes.filter(({ $ref }) => $ref === getSchemaPath(name));
    const nullable = references.filter((reference) => orNull.has(reference));
    if (nullable.length === 0) continue;
    const target = nullable.length === references.length ? name : `Nullable${name}`;
    schemas[target] = { ...schema, nullable: true, ...(schema.enum && { enum: [...schema.enum, null] }) };
    for (const reference of nullable) reference.$ref = getSchemaPath(target);
  }
}

function nodesIn(value: unknown): Schema[] {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(nodesIn)] : [];
}
