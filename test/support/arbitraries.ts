import fc from 'fast-check';
import { analyze } from '../../src/analysis/index.js';
import { defaultSetup, step, throwOutcomes, validateBoard } from '../../src/engine/index.js';

const upTo = (max, min = 1) => fc.integer({ min, max });
const sometimes = (value) => fc.oneof(fc.constant(undefined), value);
const move = fc.oneof(upTo(6), upTo(-1, -6));

/** Small boards of the right shape, with any rules and dice. Many cannot be won. */
export const anyBoard = fc.tuple(upTo(24, 4), upTo(6, 2)).chain(([size, faces]) =>
  fc
    .record({
      starts: fc.uniqueArray(
        fc.record({
          cell: upTo(size - 1),
          what: fc.constantFrom('jump', 'jump', 'poison', 'move', 'mine', 'card'),
          to: upTo(size),
          move,
          skipTurns: upTo(2),
        }),
        { selector: ({ cell }) => cell, maxLength: Math.ceil(size / 3) },
      ),
      chains: fc.constantFrom('follow', 'once'),
      deck: fc.array(
        fc.record({ text: fc.constant('Card'), move: sometimes(move), skipTurns: sometimes(upTo(2)) }),
        { minLength: 1, maxLength: 3 },
      ),
      rules: fc.record({
        startCell: upTo(1, 0),
        winningCell: sometimes(upTo(size, 2)),
        overshoot: fc.constantFrom('stay', 'bounce', 'win'),
        entryRolls: fc.uniqueArray(upTo(faces), { maxLength: 2 }),
        bonusRolls: fc.uniqueArray(upTo(faces), { maxLength: 3 }),
        bonusOnDoubles: fc.boolean(),
        bonusLimit: upTo(3, 2),
        onBonusLimit: fc.constantFrom('end-turn', 'forfeit-turn', 'restart'),
        capture: fc.boolean(),
        playUntil: fc.constantFrom('first', 'all'),
      }),
      dice: fc.record({
        count: upTo(2),
        faces: fc.constant(faces),
        weights: sometimes(
          fc
            .array(upTo(2, 0), { minLength: faces, maxLength: faces })
            .filter((weights) => weights.some(Boolean)),
        ),
        combine: fc.constantFrom('sum', 'max', 'min'),
      }),
    })
    .map(({ starts, rules, ...rest }) => ({
      size,
      edges: 'open',
      jumps: starts
        .filter(({ what, cell, to }) => (what === 'jump' || what === 'poison') && cell !== to)
        .map(({ what, cell, to, skipTurns }) => ({
          from: cell,
          to,
          skipTurns: what === 'poison' && to < cell ? skipTurns : null,
        })),
      specials: starts.flatMap(
        ({ what, cell, move, skipTurns }) =>
          ({ move: [{ cell, move }], mine: [{ cell, skipTurns }], card: [{ cell, card: true }] })[what] ?? [],
      ),
      rules: rules.startCell === 1 ? { ...rules, entryRolls: [] } : rules,
      ...rest,
    })),
);

/** Valid boards whose games are short. Where every throw leads to one cell, two pieces can capture each other to the turn limit. */
export const quickBoard = anyBoard.filter((input) => {
  const { ok, value: board } = validateBoard(input);
  if (!ok) return false;
  const firstCells = throwOutcomes(board.dice, board.rules).map(
    ({ roll }) => step(board.rules, 0, roll).landedCell,
  );
  return new Set(firstCells).size > 1 && (analyze(defaultSetup(board), 1).meanTurns ?? Infinity) < 25;
});
