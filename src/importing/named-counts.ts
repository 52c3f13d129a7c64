import { kindOf, type JumpInput, type JumpKind } from '../engine/index.js';
import { phrase, type Cause } from '../words/index.js';
import type { Counted } from './vocabulary.js';

/** A number such as `number_of_snakes` or `total`. It never decides what is read, and is only checked. */
export interface NamedCount {
  readonly of: Counted;
  /** The kind of the list that it stands in or under. */
  readonly beside?: JumpKind;
  readonly value: number;
  readonly line: number;
}

/** What to say of a count that the jumps do not bear out. */
export function disagreement(
  { of, beside, value }: NamedCount,
  jumps: readonly JumpInput[],
): Cause | undefined {
  // A total under the last list may be of that list, or of them all.
  if (of === 'list' && value === jumps.length) return undefined;
  const noun = of === 'list' ? (beside ?? 'jump') : of;
  const found = jumps.filter((jump) => noun === 'jump' || kindOf(jump) === noun).length;
  return found === value ? undefined : phrase('count-disagrees', { of: noun, count: value, found });
}
