import type { Type } from '@nestjs/common';
import { ApiExtraModels, ApiProperty, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import {
  arrayMaxSize,
  arrayMinSize,
  isBoolean,
  isEmail,
  isIn,
  isInt,
  isNumber,
  isObject,
  isString,
  matches,
} from 'class-validator';
import { phrase, type Cause } from '../../words/index.js';
import { isId } from '../ids.js';
import { shapeOf, type DtoOptions, type FieldShape } from './dto-shapes.js';

/*
 * Each decorator states a field once, for validation and for the spec alike, so the two cannot drift.
 * class-validator's checks are called as plain functions: its `validateSync` searches the decorators of
 * every class for each object, which costs more than a turn's dice and hashes.
 */

interface Range {
  readonly min?: number;
  readonly max?: number;
}

export interface FieldOptions {
  /** In a request, null then counts as absent, unless the field is also `nullable`. */
  readonly optional?: boolean;
  readonly nullable?: boolean;
  /** A list of such values, with bounds on its length or without. */
  readonly list?: Range | true;
  readonly example?: unknown;
}

/** A kind of value, which a field holds one of or a list of. */
interface ValueKind extends Omit<FieldShape, 'nullable' | 'list'> {
  readonly schema: object;
}

/** Marks a class of requests or responses. Its schema is named after it, less the `Dto`. */
export function Dto<Instance>(options: DtoOptions<Instance> = {}): (dto: Type<Instance>) => void {
  return (dto) => {
    shapeOf(dto).options = options;
    const { name = dto.name.replace(/Dto$/, ''), description } = options;
    ApiSchema({ name, description })(dto);
  };
}

export function IntField(description: string, options: FieldOptions & Range = {}): PropertyDecorator {
  return field(description, options, numeric('integer', options));
}

export function NumberField(description: string, options: FieldOptions & Range = {}): PropertyDecorator {
  return field(description, options, numeric('number', options));
}

export function FlagField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'boolean' },
    expected: phrase('expected-flag'),
    accepts: isBoolean,
    fromQuery: (text) => (text === 'true' || text === 'false' ? text === 'true' : text),
  });
}

export function ChoiceField(
  description: string,
  choices: readonly string[],
  options: FieldOptions = {},
): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'string', enum: options.nullable && !options.list ? [...choices, null] : choices },
    expected: phrase('expected-choice', { choices: choices.map((choice) => `"${choice}"`).join(', ') }),
    accepts: (value) => isIn(value, choices),
  });
}

/** Any text. `max` counts code points, as JSON Schema does. */
export function TextField(description: string, options: FieldOptions & Range = {}): PropertyDecorator {
  const { min = 0, max } = options;
  const pattern = new RegExp(`^[^]{${min},${max ?? ''}}$`, 'u');
  return field(description, options, {
    schema: { type: 'string', minLength: options.min, maxLength: max },
    expected: max === undefined ? phrase('expected-text') : phrase('expected-text-of-length', { min, max }),
    accepts: (value) => isString(value) && matches(value, pattern),
  });
}

/** Any character that leaves a mark. The two that are named are the blank of Braille and the empty note of music. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/u;

/** Words that are shown to others: one line in any script, with nothing that could steer a terminal or turn text round. */
export function NameField(description: string, options: FieldOptions & { max: number }): PropertyDecorator {
  const pattern = new RegExp(`^[^\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]{1,${options.max}}$`, 'u');
  return field(description, options, {
    schema: { type: 'string', minLength: 1, maxLength: options.max },
    expected: phrase('expected-name', { max: options.max }),
    accepts: (value) => isString(value) && matches(value, pattern) && matches(value, VISIBLE),
  });
}

export function EmailField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    description,
    { example: 'ada@example.org', ...options },
    {
      schema: { type: 'string', format: 'email', maxLength: 254 },
      expected: phrase('expected-email'),
      // A quoted local part may hold line breaks and commas, which have no place in a header.
      accepts: (value) =>
        isString(value) && isEmail(value) && matches(value, /^[^\s"\p{Cc}\p{Bidi_Control}]+$/u),
    },
  );
}

export function IdField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'string', format: 'uuid' },
    expected: phrase('expected-id'),
    accepts: (value) => isString(value) && isId(value),
  });
}

/** For responses only. */
export function TimeField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'string', format: 'date-time' },
    expected: phrase('expected-text'),
    accepts: isString,
  });
}

export function NestedField(
  description: string,
  nested: Type<object>,
  options: FieldOptions = {},
): PropertyDecorator {
  return field(description, options, {
    schema: { type: nested },
    expected: phrase('expected-object'),
    // The items of a list are checked one by one, so that a fault points at its item.
    accepts: (value) => options.list !== undefined || isObject(value),
    nested,
  });
}

/** A value of a kind that only one field has. */
export function CustomField(description: string, options: FieldOptions & ValueKind): PropertyDecorator {
  return field(description, options, options);
}

function numeric(type: 'integer' | 'number', { min, max }: Range): ValueKind {
  const bounds =
    min === undefined ? (max === undefined ? 'none' : 'max') : max === undefined ? 'min' : 'both';
  return {
    schema: { type, minimum: min, maximum: max },
    expected: phrase(`expected-${type}`, { bounds, min: min ?? '', max: max ?? '' }),
    accepts: (value) =>
      isNumber(value) &&
      (type === 'number' || isInt(value)) &&
      value >= (min ?? value) &&
      value <= (max ?? value),
    fromQuery: (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text),
  };
}

function referenceOrNull(dto: Type<object>): object {
  return { type: 'object', nullable: true, allOf: [{ $ref: getSchemaPath(dto) }] };
}

function field(description: string, options: FieldOptions, kind: ValueKind): PropertyDecorator {
  const { optional = false, nullable = false, example } = options;
  const list: Range | undefined = options.list === true ? {} : options.list;
  const item = kind.expected;
  const expectedList = ({ min = 0, max }: Range): Cause =>
    max === undefined
      ? phrase('expected-list', { item })
      : phrase('expected-list-of-length', { min, max, item });
  const expected = list ? expectedList(list) : item;
  const isList = (value: unknown): value is unknown[] =>
    arrayMinSize(value, list?.min ?? 0) && arrayMaxSize(value, list?.max ?? Infinity);
  const accepts = (value: unknown): boolean => {
    if (value === undefined || value === null) return optional || nullable;
    return list ? isList(value) && value.every(kind.accepts) : kind.accepts(value);
  };

  const items = kind.nested ? { ...kind.schema, isArray: true } : { type: 'array', items: kind.schema };
  const schema = list ? { ...items, minItems: list.min, maxItems: list.max } : kind.schema;
  const orNull = kind.nested && !list ? referenceOrNull(kind.nested) : { ...schema, nullable };
  const describe = ApiProperty({
    ...(nullable ? orNull : schema),
    description,
    example,
    required: !optional,
  });

  return (prototype, name) => {
    shapeOf(prototype.constructor).fields.set(String(name), {
      accepts,
      expected,
      nullable,
      list: list !== undefined,
      nested: kind.nested,
      fromQuery: kind.fromQuery,
      canonical: kind.canonical,
    });
    if (nullable && kind.nested) ApiExtraModels(kind.nested)(prototype.constructor);
    describe(prototype, name);
  };
}
