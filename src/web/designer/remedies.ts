import type { Fault } from '../api/types.js';
import type { Draft } from './draft.js';

/** One press that mends a fault. */
export interface Remedy<Change = Partial<Draft>> {
  readonly label: string;
  readonly change: Change;
}

export type Permission = Pick<Draft, 'chains' | 'edges'>;

/** The setting that would allow what a fault forbids. The engine's sentence says which. */
export function permissionFor({ detail }: Fault): Remedy<Permission> | undefined {
  const setting = /set (?:chains|edges) to "([a-z-]+)"/i.exec(detail)?.[1];
  if (setting === 'follow') return { label: 'Allow chains', change: { chains: setting } };
  if (setting === 'once') return { label: 'Take one jump only', change: { chains: setting } };
  if (setting === 'open' || setting === 'no-start') return { label: 'Allow it', change: { edges: setting } };
  return undefined;
}

export function remedyFor(draft: Draft, fault: Fault): Remedy | undefined {
  const { code, pointer, detail } = fault;
  const [, part, index] = pointer.split('/');
  const rules = (change: Draft['rules']): Partial<Draft> => ({ rules: { ...draft.rules, ...change } });

  if (detail.includes('Set overshoot'))
    return { label: 'Bounce back', change: rules({ overshoot: 'bounce' }) };
  if (index === 'winningCell')
    return { label: 'Finish on the last cell', change: rules({ winningCell: undefined }) };
  if (index === 'entryRolls') return { label: 'Start off the board', change: rules({ startCell: 0 }) };
  if (part === 'dice') return { label: 'Use ordinary dice', change: { dice: { count: draft.dice?.count } } };
  if (code === 'out-of-range') return { label: 'Remove all that is off the board', change: onBoard(draft) };
  if (code === 'empty-deck' || (part !== 'jumps' && part !== 'specials' && part !== 'labels'))
    return undefined;
  return (
    permissionFor(fault) ?? {
      label: 'Remove it',
      change: { [part]: draft[part].toSpliced(Number(index), 1) },
    }
  );
}

function onBoard({ size, jumps, specials, labels }: Draft): Partial<Draft> {
  return {
    jumps: jumps.filter(({ from, to }) => from <= size && to <= size),
    specials: specials.filter(({ cell }) => cell <= size),
    labels: labels.filter(({ cell }) => cell <= size),
  };
}
