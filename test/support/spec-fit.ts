import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { readFileSync } from 'node:fs';

export const spec = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

// Ajv compiles a schema that is registered by itself once, and one that is part of a document once for each reference.
const ajv = addFormats(
  new Ajv({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }),
);
const linked = (schema) => JSON.parse(JSON.stringify(schema).replaceAll('#/components/schemas/', ''));
for (const [name, schema] of Object.entries(spec.components.schemas)) ajv.addSchema(linked(schema), name);

/** How a value fails to fit a schema of the spec, or the one of that name; null if it fits. */
export function misfitOf(schema, value) {
  const name = typeof schema === 'string' ? schema : schema.$ref?.split('/').at(-1);
  return ajv.validate(name ?? linked(schema), value) ? null : ajv.errorsText();
}
