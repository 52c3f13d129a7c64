// Redocly compares the text of schemas, not what they accept. This rewrites the few forms on which the two differ.

const nameOf = (reference) => reference.split('/').at(-1);

/**
 * Puts each named enum, union and nullable object in the fields that have it, in one form, so that its
 * content is compared whatever it is called and however a release wrote "or null".
 */
export function withTypesInPlace(spec) {
  const { schemas } = spec.components;
  const targetOf = (node) => (node?.$ref ? schemas[nameOf(node.$ref)] : node);
  return JSON.parse(
    JSON.stringify(spec, (_key, node) => {
      if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
      const { allOf, anyOf, $ref, ...rest } = node;
      const [first, ...others] = allOf ?? anyOf ?? ($ref ? [node] : []);
      const named = targetOf(first);
      const orNull = node.nullable || (anyOf && JSON.stringify(others[0]?.enum) === '[null]');
      if (!named || others.length > (anyOf && orNull ? 1 : 0)) return node;
      if (!orNull) return named.enum || named.discriminator ? { ...named, ...rest } : node;
      const values = named.enum && { enum: [...new Set([...named.enum, null])] };
      return { ...named, ...rest, ...values, nullable: true };
    }),
  );
}

/** Leaves out the new variants of tagged unions, which a client of the release was told to expect. */
export function withoutNewVariants(spec, release) {
  const isKnown = (reference) => nameOf(reference) in release.components.schemas;
  return JSON.parse(JSON.stringify(spec), (_key, node) => {
    if (!node?.discriminator?.mapping || !node.oneOf?.some(({ $ref }) => isKnown($ref))) return node;
    const mapping = Object.entries(node.discriminator.mapping).filter(([, $ref]) => isKnown($ref));
    return {
      ...node,
      oneOf: node.oneOf.filter(({ $ref }) => isKnown($ref)),
      discriminator: { ...node.discriminator, mapping: Object.fromEntries(mapping) },
    };
  });
}
