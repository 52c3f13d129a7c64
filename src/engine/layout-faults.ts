import { kindOf, type BoardInput, type JumpInput } from './board.js';
import type { Fault } from './faults.js';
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

function describe(jump: JumpInput): string {
  return `${jump.from === jump.to ? 'jump' : kindOf(jump)} from ${jump.from} to ${jump.to}`;
}

function* jumpFaults({ size, edges, jumps }: Layout): Generator<Fault> {
  for (const [index, jump] of jumps.entries()) {
    const fault = (code: Fault['code'], field: string, complaint: string): Fault => ({
      code,
      pointer: `/jumps/${index}${field}`,
      detail: `The ${describe(jump)} ${complaint}.`,
    });

    for (const end of ['from', 'to'] as const) {
      if (jump[end] < 1 || jump[end] > size) {
        yield fault(
          'out-of-range',
          `/${end}`,
          `uses cell ${jump[end]}, but a board of this size has cells 1 to ${size}`,
        );
      }
    }

    if (jump.from === jump.to) yield fault('self-jump', '', 'goes nowhere');
    else if (jump.kind && jump.kind !== kindOf(jump)) {
      yield fault(
        'wrong-direction',
        '/kind',
        `is marked as a ${jump.kind}, but snakes go down and ladders go up`,
      );
    } else if (jump.skipTurns && kindOf(jump) === 'ladder') {
      yield fault('wrong-direction', '/skipTurns', 'has skipTurns, but only a snake can be poisonous');
    }

    if (jump.from === size)
      yield fault('edge-cell', '/from', 'starts on the last cell, where nothing may start');
    if (jump.from === 1 && edges !== 'open') {
      yield fault('edge-cell', '/from', 'starts on cell 1; set edges to "open" to allow that');
    }
    if (edges === 'strict' && (jump.to === 1 || jump.to === size)) {
      yield fault(
        'edge-cell',
        '/to',
        'ends on the first or last cell; set edges to "no-start" or "open" to allow that',
      );
    }
  }
}

function* specialFaults({ size, specials, deck }: Layout): Generator<Fault> {
  for (const [index, { cell, card }] of specials.entries()) {
    const fault = (code: Fault['code'], field: string, complaint: string): Fault => ({
      code,
      pointer: `/specials/${index}/${field}`,
      detail: `The special cell ${cell} ${complaint}.`,
    });

    if (cell < 1 || cell > size)
      yield fault('out-of-range', 'cell', `is off a board of this size, with cells 1 to ${size}`);
    if (cell === size) yield fault('edge-cell', 'cell', 'is the last cell, where nothing may start');
    if (card && deck.length === 0) yield fault('empty-deck', 'card', 'draws a card, but the deck is empty');
  }
}

function* labelFaults({ size, labels }: Layout): Generator<Fault> {
  const labelled = new Set<number>();
  for (const [index, { cell }] of labels.entries()) {
    const pointer = `/labels/${index}/cell`;
    if (cell < 1 || cell > size) {
      const detail = `The label on cell ${cell} is off a board of this size, with cells 1 to ${size}.`;
      yield { code: 'out-of-range', pointer, detail };
    } else if (labelled.has(cell)) {
      yield { code: 'duplicate-start', pointer, detail: `Cell ${cell} has two labels. Keep one.` };
    }
    labelled.add(cell);
  }
}

function* duplicateStarts({ jumps, specials }: Layout): Generator<Fault> {
  const starts = [
    ...jumps.map((jump, index) => ({
      cell: jump.from,
      pointer: `/jumps/${index}`,
      what: `the ${describe(jump)}`,
    })),
    ...specials.map(({ cell }, index) => ({ cell, pointer: `/specials/${index}`, what: 'a special' })),
  ];
  const taken = new Map<number, string>();
  for (const { cell, pointer, what } of starts) {
    const earlier = taken.get(cell);
    if (earlier)
      yield {
        code: 'duplicate-start',
        pointer,
        detail: `Both ${earlier} and ${what} start on cell ${cell}.`,
      };
    else taken.set(cell, what);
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

    const pointer = `/jumps/${index}`;
    if (next === index) {
      // Jumps that lead round in a circle make one fault, which points at the last of them in the list.
      if (Math.max(...path) !== index) continue;
      const cells = [...path, index].map((step) => jumps[step].from).join(' → ');
      yield {
        code: 'cycle',
        pointer,
        detail: `Jumps lead round in a circle: ${cells}. Set chains to "once" to take one jump only.`,
      };
    } else if (chains === 'reject' && path.size > 1) {
      const detail = `The ${describe(jump)} ends where the ${describe(jumps[[...path][1]])} starts. Set chains to "follow" or "once" to allow that.`;
      yield { code: 'chain', pointer, detail };
    } else if (next === undefined && path.size > LIMITS.chain) {
      const detail = `The ${describe(jump)} starts a chain of ${path.size} jumps, and ${LIMITS.chain} is the most. Set chains to "once" to take one jump only.`;
      yield { code: 'chain', pointer, detail };
    }
  }
}
