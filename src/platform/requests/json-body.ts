import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Problem, type OldFieldError as FieldError } from '../problems/problem.js';

/** Checked before any DTO is built, because validating a large or deep body is itself costly. */
export const BODY_LIMITS = { bytes: 1024 * 1024, depth: 16, values: 30_000, keys: 100 } as const;

const UNSTORABLE = /[\0\p{Surrogate}]/u;

/** Reads a body as JSON, whatever its content type. A missing or empty one is `{}`. */
export function parseJsonBody(body: Buffer = Buffer.alloc(0)): unknown {
  try {
    // Windows PowerShell writes its files in UTF-16, with a byte-order mark.
    const text = new TextDecoder(getBOMEncoding(body) ?? 'utf-8', { fatal: true }).decode(body).trim();
    return text === '' ? {} : JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the body, and with it a secret.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    throw new Problem(
      'malformed-request',
      `The body is not JSON in UTF-8${position ? `: it goes wrong at position ${position}` : ''}.`,
    );
  }
}

export function childPointer(pointer: string, key: string | number): string {
  return `${pointer}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** The first way in which a value is past `BODY_LIMITS`, or holds text that cannot be stored. */
export function limitError(root: unknown): FieldError | undefined {
  const over = (pointer: string, detail: string): FieldError => ({ code: 'over-limit', pointer, detail });
  const unstorable = (pointer: string): FieldError => ({
    code: 'invalid-value',
    pointer,
    detail: 'Text may not hold a NUL or half of a surrogate pair.',
  });
  let values = 0;

  const visit = (value: unknown, pointer: string, depth: number): FieldError | undefined => {
    if (++values > BODY_LIMITS.values) return over('', `A body may hold up to ${BODY_LIMITS.values} values.`);
    if (typeof value === 'string' && UNSTORABLE.test(value)) return unstorable(pointer);
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > BODY_LIMITS.depth)
      return over(pointer, `A body may be nested up to ${BODY_LIMITS.depth} deep.`);

    const entries: Iterable<[string | number, unknown]> = Array.isArray(value)
      ? value.entries()
      : Object.entries(value);
    let keys = 0;
    for (const [key, child] of entries) {
      if (typeof key === 'string' && ++keys > BODY_LIMITS.keys)
        return over(pointer, `An object may have up to ${BODY_LIMITS.keys} keys.`);
      if (typeof key === 'string' && UNSTORABLE.test(key)) return unstorable(pointer);
      const error = visit(child, childPointer(pointer, key), depth + 1);
      if (error) return error;
    }
    return undefined;
  };
  return visit(root, '', 1);
}
