import { explained, phrase, type Phrase } from '../words/index.js';
import { kindOf, type BoardInput, type JumpInput, type JumpKind } from './board.js';
import { fault, type Fault } from './faults.js';
import { LIMITS } from './limits.js';

/** What lies on a board, as it was given. */
export type Layout = Required<
  Pick<BoardInput, 'size' | 'edges' | 'chains' | 'jumps' | 'specials' | 'deck' | 'labels'>
>;

export function layoutFaults(layout: Layout): Fault[] {
  return [
    ...jumpFaults(layout),
    ...specialFaults(layout),
    ...duplicateStarts(layout),
    ...chainFaults(layout),
    ...labelFaults(layout),
  ];
}

/** The arguments by which a message names a jump. */
function named(jump: JumpInput): { kind: JumpKind | 'jump'; from: number; to: number } {
  return { kind: jump.from === jump.to ? 'jump' : kindOf(jump), from: jump.from, to: jump.to };
}

function* jumpFaults({ size, edges, jumps }: Layout): Generator<Fault> {
  for (const [index, jump] of jumps.entries()) {
    const [at, it] = [`/jumps/${index}`, named(jump)];
    for (const end of ['from', 'to'] as const) {
      const cell = jump[end];
      if (cell < 1 || cell > size)
        yield fault('out-of-range', `${at}/${end}`, explained('jump-off-board', { ...it, cell, size }));
    }

    if (jump.from === jump.to) yield fault('self-jump', at, explained('jump-goes-nowhere', it));
    else if (jump.kind && jump.kind !== it.kind)
      yield fault('wrong-direction', `${at}/kind`, explained('jump-wrongly-marked', it));
    else if (jump.skipTurns && it.kind === 'ladder')
      yield fault('wrong-direction', `${at}/skipTurns`, explained('poisonous-ladder', it));

    if (jump.from === size) yield fault('edge-cell', `${at}/from`, explained('jump-from-last-cell', it));
    if (jump.from === 1 && edges !== 'open')
      yield fault('edge-cell', `${at}/from`, explained('jump-from-first-cell', it));
    if (edges === 'strict' && (jump.to === 1 || jump.to === size))
      yield fault('edge-cell', `${at}/to`, explained('jump-to-edge', it));
  }
}

function* specialFaults({ size, specials, deck }: Layout): Generator<Fault> {
  for (const [index, { cell, card }] of specials.entries()) {
    const at = `/specials/${index}`;
    if (cell < 1 || cell > size)
      yield fault('out-of-range', `${at}/cell`, explained('special-off-board', { cell, size }));
    if (cell === size) yield fault('edge-cell', `${at}/cell`, explained('special-on-last-cell', { cell }));
    if (card && deck.length === 0) yield fault('empty-deck', `${at}/card`, explained('deck-empty', { cell }));
  }
}

function* labelFaults({ size, labels }: Layout): Generator<Fault> {
  const labelled = new Set<number>();
  for (const [index, { cell }] of labels.entries()) {
    const at = `/labels/${index}/cell`;
    if (cell < 1 || cell > size)
      yield fault('out-of-range', at, explained('label-off-board', { cell, size }));
    else if (labelled.has(cell))
      yield fault('duplicate-start', at, explained('two-labels-on-cell', { cell }));
    labelled.add(cell);
  }
}

function* duplicateStarts({ jumps, specials }: Layout): Generator<Fault> {
  const jumpAt = new Map<number, Phrase>();
  for (const [index, jump] of jumps.entries()) {
    const [cell, first, second] = [jump.from, jumpAt.get(jump.from), phrase('the-jump', named(jump))];
    if (!first) jumpAt.set(cell, second);
    else
      yield fault(
        'duplicate-start',
        `/jumps/${index}`,
        explained('two-jumps-on-cell', { first, second, cell }),
      );
  }
  const specialAt = new Set<number>();
  for (const [index, { cell }] of specials.entries()) {
    const [at, first] = [`/specials/${index}`, jumpAt.get(cell)];
    if (first) yield fault('duplicate-start', at, explained('jump-and-special-on-cell', { first, cell }));
    else if (specialAt.has(cell))
      yield fault('duplicate-start', at, explained('two-specials-on-cell', { cell }));
    specialAt.add(cell);
  }
}

function* chainFaults({ jumps, chains }: Layout): Generator<Fault> {
  if (chains === 'once') return;
  const startingAt = new Map<number, number>();
  for (const [index, { from, to }] of jumps.entries()) {
    if (from !== to && !startingAt.has(from)) startingAt.set(from, index);
  }

  for (const [index, jump] of jumps.entries()) {
    if (jump.from === jump.to) continue;
    const path = new Set([index]);
    let next = startingAt.get(jump.to);
    for (; next !== undefined && !path.has(next); next = startingAt.get(jumps[next].to)) path.add(next);

    const [at, it] = [`/jumps/${index}`, named(jump)];
    if (next === index) {
      // Jumps that lead round in a circle make one fault, which points at the last of them in the list.
      if (Math.max(...path) !== index) continue;
      const cells = [...path, index].map((step) => jumps[step].from).join(' → ');
      yield fault('cycle', at, explained('jumps-in-circle', { cells }));
    } else if (chains === 'reject' && path.size > 1) {
      const next = phrase('the-jump', named(jumps[[...path][1]]));
      yield fault('chain', at, explained('jumps-in-chain', { ...it, next }));
    } else if (next === undefined && path.size > LIMITS.chain) {
      yield fault('chain', at, explained('chain-too-long', { ...it, length: path.size, most: LIMITS.chain }));
    }
  }
}
