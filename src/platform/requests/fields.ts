import type { Type } from '@nestjs/common';
import { ApiExtraModels, ApiProperty, ApiSchema, getSchemaPath } from '@nestjs/swagger';
import {
  ArrayMaxSize,
  ArrayMinSize,
  IsArray,
  IsBoolean,
  IsEmail,
  IsIn,
  IsInt,
  IsNumber,
  IsObject,
  IsOptional,
  IsString,
  Matches,
  Max,
  Min,
  ValidateBy,
  type ValidationOptions,
} from 'class-validator';
import { isId } from '../ids.js';
import { shapeOf, type DtoOptions, type FieldShape } from './dto-shapes.js';

/* Each decorator states a field once, for class-validator and for the spec alike, so the two cannot drift. */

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

/** A kind of value. `expected` finishes the sentence "size must be …". */
interface ValueKind extends Pick<FieldShape, 'nested' | 'fromQuery'> {
  readonly schema: object;
  readonly expected: string;
  readonly validators: (options: ValidationOptions) => PropertyDecorator[];
}

/** Marks a class of requests or responses. Its schema is named after it, less the `Dto`. */
export function Dto<Instance>(options: DtoOptions<Instance> = {}): (dto: Type<Instance>) => void {
  return (dto) => {
    shapeOf(dto).options = options;
    ApiSchema({ name: dto.name.replace(/Dto$/, ''), description: options.description })(dto);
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
    expected: 'true or false',
    validators: (each) => [IsBoolean(each)],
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
    expected: `one of ${choices.map((choice) => `"${choice}"`).join(', ')}`,
    validators: (each) => [IsIn(choices, each)],
  });
}

/** Any text. `max` counts code points, as JSON Schema does. */
export function TextField(description: string, options: FieldOptions & Range = {}): PropertyDecorator {
  const { min = 0, max } = options;
  return field(description, options, {
    schema: { type: 'string', minLength: options.min, maxLength: max },
    expected: max === undefined ? 'text' : `text of ${min} to ${max} characters`,
    validators: (each) => [IsString(each), Matches(new RegExp(`^[^]{${min},${max ?? ''}}$`, 'u'), each)],
  });
}

/** Words that are shown to others: one line in any script, with nothing that could steer a terminal or turn text round. */
export function NameField(description: string, options: FieldOptions & { max: number }): PropertyDecorator {
  const pattern = new RegExp(`^(?=.*\\S)[^\\p{Cc}\\u2028-\\u202e\\u2066-\\u2069]{1,${options.max}}$`, 'u');
  return field(description, options, {
    schema: { type: 'string', minLength: 1, maxLength: options.max },
    expected: `text of 1 to ${options.max} characters, not all spaces, with no control characters`,
    validators: (each) => [Matches(pattern, each)],
  });
}

export function EmailField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(
    description,
    { example: 'ada@example.org', ...options },
    {
      schema: { type: 'string', format: 'email', maxLength: 254 },
      expected: 'one e-mail address, such as ada@example.org',
      // A quoted local part may hold line breaks and commas, which have no place in a header.
      validators: (each) => [IsEmail({}, each), Matches(/^[^\s"\p{Cc}]+$/u, each)],
    },
  );
}

export function IdField(description: string, options: FieldOptions = {}): PropertyDecorator {
  const accepts = (value: unknown): boolean => typeof value === 'string' && isId(value);
  return CustomField(description, {
    ...options,
    schema: { type: 'string', format: 'uuid' },
    expected: 'a UUID',
    accepts,
  });
}

/** For responses only. */
export function TimeField(description: string, options: FieldOptions = {}): PropertyDecorator {
  return field(description, options, {
    schema: { type: 'string', format: 'date-time' },
    expected: 'a time',
    validators: (each) => [IsString(each)],
  });
}

export function NestedField(
  description: string,
  nested: Type<object>,
  options: FieldOptions = {},
): PropertyDecorator {
  return field(description, options, {
    schema: { type: nested },
    expected: 'an object',
    // The items of a list are checked one by one, so that a fault points at its item.
    validators: (each) => (options.list ? [] : [IsObject(each)]),
    nested,
  });
}

/** A value of a kind that only one field has. */
export function CustomField(
  description: string,
  options: FieldOptions &
    Pick<ValueKind, 'schema' | 'expected' | 'fromQuery'> & { accepts: (value: unknown) => boolean },
): PropertyDecorator {
  return field(description, options, {
    ...options,
    validators: (each) => [ValidateBy({ name: 'custom', validator: { validate: options.accepts } }, each)],
  });
}

function numeric(type: 'integer' | 'number', { min, max }: Range): ValueKind {
  const bounds = (min === undefined ? '' : ` from ${min}`) + (max === undefined ? '' : ` to ${max}`);
  return {
    schema: { type, minimum: min, maximum: max },
    expected: `a ${type === 'integer' ? 'whole ' : ''}number${bounds}`,
    validators: (each) => [
      type === 'integer' ? IsInt(each) : IsNumber({}, each),
      ...(min === undefined ? [] : [Min(min, each)]),
      ...(max === undefined ? [] : [Max(max, each)]),
    ],
    fromQuery: (text) => (/^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text),
  };
}

/** In OpenAPI 3.0, `nullable` beside a reference does not let null past the schema that it refers to. */
function referenceOrNull(dto: Type<object>): object {
  return { anyOf: [{ $ref: getSchemaPath(dto) }, { type: 'object', nullable: true, enum: [null] }] };
}

function field(description: string, options: FieldOptions, kind: ValueKind): PropertyDecorator {
  const { optional = false, nullable = false, example } = options;
  const list: Range | undefined = options.list === true ? {} : options.list;
  const length = list?.max === undefined ? '' : ` of ${list.min ?? 0} to ${list.max} items`;
  const message = `$property must be ${list ? `a list${length}, each ` : ''}${kind.expected}.`;

  const decorators = kind.validators({ message, each: list !== undefined });
  if (optional || nullable) decorators.push(IsOptional());
  if (list)
    decorators.unshift(
      IsArray({ message }),
      ArrayMinSize(list.min ?? 0, { message }),
      ArrayMaxSize(list.max ?? Infinity, { message }),
    );

  const items = kind.nested ? { ...kind.schema, isArray: true } : { type: 'array', items: kind.schema };
  const schema = list ? { ...items, minItems: list.min, maxItems: list.max } : kind.schema;
  const orNull = kind.nested && !list ? referenceOrNull(kind.nested) : { ...schema, nullable };
  decorators.push(
    ApiProperty({
      ...(nullable ? orNull : schema),
      description,
      example,
      required: !optional,
    }),
  );

  return (prototype, name) => {
    shapeOf(prototype.constructor).fields.set(String(name), {
      nullable,
      list: list !== undefined,
      nested: kind.nested,
      fromQuery: kind.fromQuery,
    });
    if (nullable && kind.nested) ApiExtraModels(kind.nested)(prototype.constructor);
    for (const decorate of decorators) decorate(prototype, name);
  };
}
