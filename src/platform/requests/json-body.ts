import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { phrase, type Cause } from '../../words/index.js';
import { Problem, type FieldError } from '../problems/problem.js';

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
      position ? phrase('body-goes-wrong', { position: Number(position) }) : phrase('body-not-json'),
    );
  }
}

export function childPointer(pointer: string, key: string | number): string {
  return `${pointer}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** The first way in which a value is past `BODY_LIMITS`, or holds text that cannot be stored. */
export function limitError(root: unknown): FieldError | undefined {
  const over = (pointer: string, cause: Cause): FieldError => ({ code: 'over-limit', pointer, ...cause });
  const unstorable = (pointer: string): FieldError => ({
    code: 'invalid-value',
    pointer,
    ...phrase('text-unstorable'),
  });
  let values = 0;

  const visit = (value: unknown, pointer: string, depth: number): FieldError | undefined => {
    if (++values > BODY_LIMITS.values)
      return over('', phrase('too-many-values', { most: BODY_LIMITS.values }));
    if (typeof value === 'string' && UNSTORABLE.test(value)) return unstorable(pointer);
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > BODY_LIMITS.depth)
      return over(pointer, phrase('nested-too-deep', { most: BODY_LIMITS.depth }));

    const entries: Iterable<[string | number, unknown]> = Array.isArray(value)
      ? value.entries()
      : Object.entries(value);
    let keys = 0;
    for (const [key, child] of entries) {
      if (typeof key === 'string' && ++keys > BODY_LIMITS.keys)
        return over(pointer, phrase('too-many-keys', { most: BODY_LIMITS.keys }));
      if (typeof key === 'string' && UNSTORABLE.test(key)) return unstorable(pointer);
      const error = visit(child, childPointer(pointer, key), depth + 1);
      if (error) return error;
    }
    return undefined;
  };
  return visit(root, '', 1);
}
