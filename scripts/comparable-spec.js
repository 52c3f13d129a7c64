// Redocly compares the text of schemas, not what they accept. This rewrites the few forms on which the two differ.

const nameOf = (reference) => reference.split('/').at(-1);

/** Puts each named enum back in its fields, so that its values are compared like those of any other. */
export function withEnumsInPlace(spec) {
  return JSON.parse(JSON.stringify(spec), (_key, node) => {
    const { allOf, anyOf, $ref, ...rest } =
      typeof node === 'object' && !Array.isArray(node) ? (node ?? {}) : {};
    const [first, ...others] = allOf ?? anyOf ?? [];
    const named = $ref ? spec.components.schemas[nameOf($ref)] : first;
    if (named?.type !== 'string' || !named.enum) return node;
    if (others.length === 0) return { ...named, ...rest };
    const orNull = anyOf && others.length === 1 && JSON.stringify(others[0].enum) === '[null]';
    return orNull ? { ...named, enum: [...named.enum, null], nullable: true, ...rest } : node;
  });
}

/** Leaves out what a client of the release was told to expect, or was already held to. */
export function withoutNewVariants(spec, release) {
  const known = release.components.schemas;
  const trimmed = JSON.parse(JSON.stringify(spec), (_key, node) => {
    // The tag of a union is an enum, and may gain values like any other.
    if (!node?.discriminator?.mapping || !node.oneOf?.some(({ $ref }) => known[nameOf($ref)])) return node;
    const mapping = Object.entries(node.discriminator.mapping).filter(([, $ref]) => known[nameOf($ref)]);
    return {
      ...node,
      oneOf: node.oneOf.filter(({ $ref }) => known[nameOf($ref)]),
      discriminator: { ...node.discriminator, mapping: Object.fromEntries(mapping) },
    };
  });
  // 1.0 refused any other seat, and said so only in words. test/http/spec-shapes.test.ts holds the union to that rule.
  if (!known.SeatInput.oneOf) delete trimmed.components.schemas.SeatInput.oneOf;
  return trimmed;
}
