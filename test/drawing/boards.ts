import fc from 'fast-check';
import { BUILT_IN_BOARDS } from '../../src/engine/index.js';

export const STANDARD = BUILT_IN_BOARDS.get('standard')!;

/** One of everything that a board can hold. */
export const VARIED = {
  size: 12,
  columns: 4,
  jumps: [
    { from: 2, to: 10 },
    { from: 8, to: 1 },
    { from: 11, to: 3, skipTurns: 2 },
  ],
  specials: [
    { cell: 4, move: 3 },
    { cell: 6, skipTurns: 1 },
    { cell: 7, card: true },
  ],
  deck: [{ text: 'A fair wind', move: 4 }],
};

/** A long jump on almost every cell. */
export function crowded(size, columns = undefined) {
  const jumps = Array.from({ length: size - 2 }, (_, index) => ({
    from: index + 2,
    to: ((index * 37 + size / 2) % size) + 1,
    skipTurns: index % 5 === 0 ? 1 : null,
  }));
  return { size, columns, jumps };
}

export const anyGrid = fc
  .integer({ min: 4, max: 1024 })
  .chain((size) => fc.record({ size: fc.constant(size), columns: fc.integer({ min: 1, max: size }) }));

const anyNumber = fc.oneof(
  { arbitrary: fc.integer({ min: -2, max: 40 }), weight: 6 },
  { arbitrary: fc.constantFrom(NaN, Infinity, 2.5, 1e9, null, undefined), weight: 1 },
);

/** What a designer's form may hold halfway through an edit. */
export const anyDraft = fc.record({
  size: anyNumber,
  columns: anyNumber,
  rules: fc.record({ winningCell: anyNumber }),
  jumps: fc.array(fc.record({ from: anyNumber, to: anyNumber, skipTurns: anyNumber })),
  specials: fc.array(
    fc.record({ cell: anyNumber, move: anyNumber, skipTurns: anyNumber, card: fc.boolean() }),
  ),
});
