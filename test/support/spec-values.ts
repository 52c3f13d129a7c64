import fc from 'fast-check';

const WORDS = ['Ann', 'Zoë 李', '=1+1', '<b>', "'; --", '%00', '../..', '__proto__', '🐍'];

/** Values that fit a schema of `spec`. `known` gives the values of some names, such as ids that exist. */
export function valuesFor(spec, known) {
  function valid(schema, name) {
    if (known[name]?.length) return fc.constantFrom(...known[name]);
    if (schema.nullable && schema.allOf) return fc.option(valid(schema.allOf[0], name));
    if (schema.$ref) return valid(spec.components.schemas[schema.$ref.split('/').at(-1)], name);
    if (schema.allOf ?? schema.oneOf)
      return fc.oneof(...(schema.allOf ?? schema.oneOf).map((option) => valid(option, name)));
    if (schema.enum) return fc.constantFrom(...schema.enum);

    const { minimum: min = 0, maximum: max = 2 ** 40 } = schema;
    switch (schema.type) {
      case 'boolean':
        return fc.boolean();
      case 'integer':
      case 'number':
        return fc.oneof(
          { weight: 9, arbitrary: fc.integer({ min, max: Math.min(max, min + 12) }) },
          fc.constant(max),
        );
      case 'array':
        return fc.array(valid(schema.items), {
          minLength: schema.minItems ?? 0,
          maxLength: Math.min(schema.maxItems ?? 3, 3),
        });
      case 'object':
        return schema.properties
          ? objectOf(schema)
          : fc.dictionary(fc.constantFrom(...WORDS), fc.constantFrom(...WORDS), { maxKeys: 2 });
      default:
        if (schema.format === 'email') return fc.constantFrom('a@example.org', 'b@example.org');
        if (schema.format === 'uuid') return fc.uuid();
        return schema.pattern ? fc.stringMatching(new RegExp(schema.pattern)) : fc.constantFrom(...WORDS);
    }
  }

  /** Most optional fields are left out, since many at once seldom make sense together. */
  function objectOf({ properties, required = [] }) {
    const field = (name) =>
      required.includes(name)
        ? valid(properties[name], name)
        : fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, valid(properties[name], name));
    return fc.record(Object.fromEntries(Object.keys(properties).map((name) => [name, field(name)])));
  }

  return valid;
}

const anyValue = fc.oneof(
  fc.constantFrom(
    null,
    -1,
    0,
    0.5,
    1e308,
    2 ** 53,
    '',
    '\0',
    '\ud800',
    'x'.repeat(3000),
    [],
    [[]],
    [null],
    {},
    { constructor: 1 },
  ),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A value with one of its parts, or the whole of it, swapped for anything at all. */
export function damaged(values) {
  const swap = (value, [step, ...path], other) => {
    const keys = value && typeof value === 'object' ? Object.keys(value) : [];
    if (step === undefined || keys.length === 0) return other;
    const key = keys[step % keys.length];
    return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
      [key]: swap(value[key], path, other),
    });
  };
  return fc.tuple(values, fc.array(fc.nat(), { maxLength: 4 }), anyValue).map((parts) => swap(...parts));
}
