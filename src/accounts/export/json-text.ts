/** A value whose lists may come an item at a time. */
export type Streamed<Value> = {
  readonly [Key in keyof Value]: Value[Key] extends readonly (infer Item)[] | undefined
    ? Value[Key] | AsyncIterable<Item | Streamed<Item>>
    : Value[Key];
};

/** Writes a `Streamed` value as JSON, with each item of such a list on a line of its own. */
export async function* jsonText(value: unknown): AsyncGenerator<string> {
  let written = 0;
  if (isStream(value)) {
    yield '[';
    for await (const item of value) {
      yield written++ === 0 ? '\n' : ',\n';
      yield* jsonText(item);
    }
    yield ']';
  } else if (Object.values(value ?? {}).some(isStream)) {
    for (const [key, member] of Object.entries(value ?? {})) {
      if (member === undefined) continue;
      yield `${written++ === 0 ? '{' : ','}${JSON.stringify(key)}:`;
      yield* jsonText(member);
    }
    yield '}';
  } else yield JSON.stringify(value);
}

function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}
