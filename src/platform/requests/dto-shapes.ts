import type { Type } from '@nestjs/common';
import type { Cause } from '../../words/index.js';
import type { ProblemCode } from '../problems/problem.js';

export interface DtoOptions<Instance = never> {
  /** Its schema's, where that is not to be the class's. */
  readonly name?: string;
  readonly description?: string;
  /**
   * Fields that a GET gives and a request cannot set, so that an answer can be sent back. A POST ignores
   * them, and a PATCH must call `requireUnchanged`.
   */
  readonly readOnly?: readonly string[];
  /** The code for a body of the wrong shape. The default is `invalid-request`. */
  readonly refusal?: ProblemCode;
  /** A rule that spans fields: gives the complaint, if there is one. Runs once each field is sound. */
  readonly check?: (dto: Instance) => Cause | undefined;
}

export interface FieldShape {
  readonly accepts: (value: unknown) => boolean;
  /** Finishes the sentence "size must be …". */
  readonly expected: Cause;
  readonly nullable: boolean;
  readonly list: boolean;
  readonly nested?: Type<object>;
  /** Turns a query parameter into the field's type. What it cannot turn, it leaves for validation to refuse. */
  readonly fromQuery?: (text: string) => unknown;
  /** Gives an accepted value the one form in which it is kept. */
  readonly canonical?: (value: unknown) => unknown;
}

export interface DtoShape {
  options: DtoOptions;
  readonly fields: Map<string, FieldShape>;
}

const shapes = new WeakMap<object, DtoShape>();

/** What the decorators of `fields.ts` have noted of a class, the fields that it inherits included. */
export function shapeOf(dto: object): DtoShape {
  let shape = shapes.get(dto);
  if (!shape) {
    shape = { options: {}, fields: new Map(shapes.get(Object.getPrototypeOf(dto) as object)?.fields) };
    shapes.set(dto, shape);
  }
  return shape;
}

export function isDto(type: unknown): type is Type<object> {
  return typeof type === 'function' && shapes.has(type);
}
