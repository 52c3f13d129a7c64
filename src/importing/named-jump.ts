import type { JumpKind } from '../engine/index.js';
import { phrase } from '../words/index.js';
import type { FoundJump } from './draft.js';
import { cellNumber, wholeNumber } from './numbers.js';
import type { Scalar } from './tree.js';
import { excerpt, Unreadable } from './unreadable.js';
import { typeNamed, type Content, type Counted, type End, type Field } from './vocabulary.js';

/** The values of an object or a table's row, by what their keys or columns mean. */
export type Fields = Partial<Record<Field, Scalar>>;

const PAIRS: readonly (readonly [End, End])[] = [
  ['from', 'to'],
  ['head', 'tail'],
  ['top', 'bottom'],
];

/** The two ends among these fields, if there is exactly one such pair and no other end. */
export function endsAmong(fields: readonly Field[]): readonly [End, End] | undefined {
  const touched = PAIRS.filter((pair) => pair.some((end) => fields.includes(end)));
  return touched.length === 1 && touched[0].every((end) => fields.includes(end)) ? touched[0] : undefined;
}

export function kindIn(content: Content | Counted | undefined): JumpKind | undefined {
  return content === 'snake' || content === 'ladder' ? content : undefined;
}

/** What a type field says, if it is filled in. */
export function statedType(type: Scalar | undefined, line: number): Content | undefined {
  if (type === undefined || type === null || type === '') return undefined;
  const content = typeNamed(String(type));
  if (!content) throw new Unreadable(line, phrase('type-unknown', excerpt(type)));
  return content;
}

/** The stated kind is kept, so that a jump which contradicts it is a fault of the board and not turned round. */
export function namedJump(fields: Fields, kind: JumpKind | undefined, line: number): FoundJump {
  const ends = endsAmong(Object.keys(fields) as Field[]);
  if (!ends) throw new Unreadable(line, phrase('jump-needs-ends'));

  let [from, to] = ends.map((end) => cellNumber(fields[end] ?? null, line));
  if (ends[0] === 'top' && !kind)
    throw new Unreadable(line, phrase('jump-needs-type', { top: from, bottom: to }));
  // A ladder's head is its top to some people and its start to others; either way it leads up.
  if (kind === 'ladder' && (ends[0] === 'top' || (ends[0] === 'head' && from > to))) [from, to] = [to, from];

  const given = fields.skipTurns ?? '';
  const skipTurns = given === '' ? 0 : wholeNumber(given);
  if (skipTurns === undefined) throw new Unreadable(line, phrase('not-a-number-of-turns', excerpt(given)));
  return { from, to, kind, line, ...(skipTurns !== 0 && { skipTurns }) };
}
