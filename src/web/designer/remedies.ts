import type { Fault } from '../../engine/index.js';
import type { Reason } from '../../words/index.js';
import type { Draft } from './draft.js';

/** One press that mends a fault. Its button's words are the message `designer-remedy-<name>`. */
export interface Remedy<Change = Partial<Draft>> {
  readonly name:
    'chains' | 'one-jump' | 'edge' | 'bounce' | 'last-cell' | 'start' | 'dice' | 'trim' | 'remove';
  readonly change: Change;
}

export type Permission = Pick<Draft, 'chains' | 'edges'>;

const PERMISSIONS: Partial<Record<Reason, Remedy<Permission>>> = {
  'jump-from-first-cell': { name: 'edge', change: { edges: 'open' } },
  'jump-to-edge': { name: 'edge', change: { edges: 'no-start' } },
  'jumps-in-chain': { name: 'chains', change: { chains: 'follow' } },
  'jumps-in-circle': { name: 'one-jump', change: { chains: 'once' } },
  'chain-too-long': { name: 'one-jump', change: { chains: 'once' } },
};

/** The setting that would allow what a fault forbids. */
export function permissionFor({ reason }: { reason: string }): Remedy<Permission> | undefined {
  return PERMISSIONS[reason as Reason];
}

export function remedyFor(draft: Draft, fault: Fault): Remedy | undefined {
  const { code, pointer, reason } = fault;
  const [, part, index] = pointer.split('/');
  const rules = (change: Draft['rules']): Partial<Draft> => ({ rules: { ...draft.rules, ...change } });

  if (reason === 'dead-end-by-goal') return { name: 'bounce', change: rules({ overshoot: 'bounce' }) };
  if (reason === 'goal-off-board') return { name: 'last-cell', change: rules({ winningCell: undefined }) };
  if (reason === 'entry-rolls-on-board') return { name: 'start', change: rules({ startCell: 0 }) };
  if (part === 'dice') return { name: 'dice', change: { dice: { count: draft.dice?.count } } };
  if (code === 'out-of-range') return { name: 'trim', change: onBoard(draft) };
  if (reason === 'deck-empty' || (part !== 'jumps' && part !== 'specials' && part !== 'labels'))
    return undefined;
  return (
    permissionFor(fault) ?? { name: 'remove', change: { [part]: draft[part].toSpliced(Number(index), 1) } }
  );
}

function onBoard({ size, jumps, specials, labels }: Draft): Partial<Draft> {
  return {
    jumps: jumps.filter(({ from, to }) => from <= size && to <= size),
    specials: specials.filter(({ cell }) => cell <= size),
    labels: labels.filter(({ cell }) => cell <= size),
  };
}
