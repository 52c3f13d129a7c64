import type { Type } from '@nestjs/common';
import { phrase } from '../../words/index.js';
import { Problem, type FieldError } from '../problems/problem.js';
import { shapeOf } from './dto-shapes.js';
import { childPointer, limitError } from './json-body.js';
import { noteReadOnly } from './read-only.js';

const MOST_ERRORS = 100;

/** Makes a validated DTO from plain data, or throws a 422 with every fault of its shape. */
export function readDto<Instance extends object>(dto: Type<Instance>, data: unknown): Instance {
  const refusal = shapeOf(dto).options.refusal ?? 'invalid-request';
  const overLimit = limitError(data);
  if (overLimit) throw Problem.listing(refusal, [overLimit]);

  const errors: FieldError[] = [];
  const instance = build(dto, data, '', errors);
  if (errors.length > 0) throw Problem.listing(refusal, errors.slice(0, MOST_ERRORS));
  return instance;
}

/** Only declared fields are ever assigned, so keys such as `__proto__` and `constructor` are merely unknown. */
function build<Instance extends object>(
  dto: Type<Instance>,
  data: unknown,
  pointer: string,
  errors: FieldError[],
): Instance {
  const instance = new dto();
  const values = instance as Record<string, unknown>;
  if (errors.length >= MOST_ERRORS) return instance;
  if (typeof data !== 'object' || data === null || Array.isArray(data)) {
    const cause = pointer ? phrase('part-not-object', { pointer }) : phrase('body-not-object');
    errors.push({ code: 'invalid-value', pointer, ...cause });
    return instance;
  }

  const { fields, options } = shapeOf(dto);
  const errorsBefore = errors.length;
  for (const [name, value] of Object.entries(data)) {
    const field = fields.get(name);
    if (field && (value !== null || field.nullable)) values[name] = field.canonical?.(value) ?? value;
    else if (options.readOnly?.includes(name)) noteReadOnly(instance, name, value);
    else if (!field) errors.push(unknownField(pointer, name, [...fields.keys()]));
  }

  const unsound = [...fields].filter(([name, { accepts }]) => !accepts(values[name]));
  for (const [field, { expected }] of unsound) {
    const isMissing = values[field] === undefined;
    errors.push({
      code: isMissing ? 'missing-field' : 'invalid-value',
      pointer: childPointer(pointer, field),
      ...phrase(isMissing ? 'field-missing' : 'field-invalid', { field, expected }),
    });
  }

  for (const [name, { nested, list, accepts }] of fields) {
    const value = values[name];
    if (!nested || value === undefined || value === null || !accepts(value)) continue;
    const at = childPointer(pointer, name);
    values[name] = list
      ? (value as unknown[]).map((item, index) => build(nested, item, childPointer(at, index), errors))
      : build(nested, value, at, errors);
  }

  const complaint = errors.length === errorsBefore && options.check?.(instance as never);
  if (complaint) errors.push({ code: 'invalid-value', pointer, ...complaint });
  return instance;
}

function unknownField(pointer: string, key: string, known: readonly string[]): FieldError {
  const name = [...key.slice(0, 200)].slice(0, 100).join('');
  const names = { field: JSON.stringify(name).slice(1, -1), known: known.join(', ') };
  const cause = phrase(known.length > 0 ? 'field-unknown' : 'field-not-taken', names);
  return { code: 'unknown-field', pointer: childPointer(pointer, name), ...cause };
}
