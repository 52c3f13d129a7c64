import type { Type } from '@nestjs/common';
import { Problem, type OldFieldError as FieldError } from '../problems/problem.js';
import { shapeOf } from './dto-shapes.js';
import { childPointer, limitError } from './json-body.js';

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
    errors.push({
      code: 'invalid-value',
      pointer,
      detail: `${pointer || 'The body'} must be a JSON object.`,
    });
    return instance;
  }

  const { fields, options } = shapeOf(dto);
  const errorsBefore = errors.length;
  for (const [name, value] of Object.entries(data)) {
    const field = fields.get(name);
    if (field && (value !== null || field.nullable)) values[name] = value;
    else if (!field && !options.readOnly?.includes(name))
      errors.push(unknownField(pointer, name, [...fields.keys()]));
  }

  const unsound = [...fields].filter(([name, { accepts }]) => !accepts(values[name]));
  for (const [name, { expected }] of unsound) {
    const rule = `${name} must be ${expected}.`;
    const [code, detail] =
      values[name] === undefined ? ['missing-field', `${name} is missing: ${rule}`] : ['invalid-value', rule];
    errors.push({ code, pointer: childPointer(pointer, name), detail });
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
  if (complaint) errors.push({ code: 'invalid-value', pointer, detail: complaint });
  return instance;
}

function unknownField(pointer: string, key: string, known: readonly string[]): FieldError {
  const name = [...key.slice(0, 200)].slice(0, 100).join('');
  const hint = known.length > 0 ? `The known ones are ${known.join(', ')}.` : 'None is taken here.';
  return {
    code: 'unknown-field',
    pointer: childPointer(pointer, name),
    detail: `The field ${JSON.stringify(name)} is unknown. ${hint}`,
  };
}
