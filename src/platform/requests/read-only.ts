import { phrase } from '../../words/index.js';
import { Problem } from '../problems/problem.js';
import { childPointer } from './json-body.js';

/** Kept beside each DTO and not in it, so that no service can store one by mistake. */
const sentReadOnly = new WeakMap<object, Map<string, unknown>>();

export function noteReadOnly(dto: object, field: string, value: unknown): void {
  sentReadOnly.set(dto, (sentReadOnly.get(dto) ?? new Map<string, unknown>()).set(field, value));
}

/** Refuses a PATCH that would change a `readOnly` field. `views` are the forms in which the caller can read the thing. */
export function requireUnchanged(changes: object, views: readonly object[]): void {
  const changed = [...(sentReadOnly.get(changes) ?? [])].filter(
    ([field, value]) => !views.some((view) => isPartOf({ [field]: value }, view)),
  );
  if (changed.length === 0) return;
  throw Problem.listing(
    'invalid-request',
    changed.map(([field]) => ({
      code: 'invalid-value',
      pointer: childPointer('', field),
      ...phrase('field-read-only', { field }),
    })),
  );
}

/** An object may leave fields out, and null stands for a field that is absent, as in any request. */
function isPartOf(sent: unknown, current: unknown): boolean {
  if (typeof sent !== 'object' || sent === null) return sent === (current ?? null);
  if (typeof current !== 'object' || current === null) return false;
  const lengthOf = (value: object): number | null => (Array.isArray(value) ? value.length : null);
  return (
    lengthOf(sent) === lengthOf(current) &&
    Object.entries(sent).every(([key, value]) => isPartOf(value, (current as Record<string, unknown>)[key]))
  );
}
