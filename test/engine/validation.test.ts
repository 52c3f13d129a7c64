import { BUILT_IN_BOARDS, validateBoard, validateSetup } from '../../src/engine/index.js';
import { jumps } from '../support/engine.js';

const faultsOf = (checked) =>
  checked.ok ? [] : checked.faults.map(({ code, pointer }) => `${code} ${pointer}`.trim());
const chainOf = (length) =>
  Array.from({ length }, (_, index) => ({ from: 10 + 2 * index, to: 12 + 2 * index }));
const wall = (first, to) => Array.from({ length: 6 }, (_, index) => ({ from: first + index, to }));
const onlySixes = { weights: [0, 0, 0, 0, 0, 1] };

// prettier-ignore
test.each([
  ['an empty board', {}, []],
  ['two jumps that share an end', { jumps: jumps({ 5: 30, 50: 30 }) }, []],
  ['cells off the board', { size: 30, jumps: jumps({ 0: 5, 7: 31 }), specials: [{ cell: 40, move: 1 }] }, ['out-of-range /jumps/0/from', 'out-of-range /jumps/1/to', 'out-of-range /specials/0/cell']],
  ['a goal off the board', { size: 30, rules: { winningCell: 31 } }, ['out-of-range /rules/winningCell']],
  ['a jump to itself', { jumps: jumps({ 5: 5 }) }, ['self-jump /jumps/0']],
  ['a snake that goes up', { jumps: [{ from: 5, to: 9, kind: 'snake' }] }, ['wrong-direction /jumps/0/kind']],
  ['a poisonous ladder', { jumps: [{ from: 5, to: 9, skipTurns: 1 }] }, ['wrong-direction /jumps/0/skipTurns']],
  ['two jumps from one cell', { jumps: [{ from: 9, to: 20 }, { from: 9, to: 2 }] }, ['duplicate-start /jumps/1']],
  ['a special under a jump', { jumps: jumps({ 9: 20 }), specials: [{ cell: 9, move: 1 }] }, ['duplicate-start /specials/0']],
  ['a snake on the last cell', { jumps: jumps({ 100: 2 }), edges: 'open' }, ['edge-cell /jumps/0/from']],
  ['a special on the last cell', { specials: [{ cell: 100, move: -1 }] }, ['edge-cell /specials/0/cell']],
  ['a ladder from cell 1', { jumps: jumps({ 1: 38 }) }, ['edge-cell /jumps/0/from']],
  ['a ladder from cell 1, open', { jumps: jumps({ 1: 38 }), edges: 'open' }, []],
  ['jumps to the edges, strict', { jumps: jumps({ 9: 1, 80: 100 }), edges: 'strict' }, ['edge-cell /jumps/0/to', 'edge-cell /jumps/1/to']],
  ['a chain', { jumps: [{ from: 20, to: 9 }, { from: 3, to: 20 }] }, ['chain /jumps/1']],
  ['a chain of 20, followed', { jumps: chainOf(20), chains: 'follow' }, []],
  ['a chain of 21, followed', { jumps: chainOf(21), chains: 'follow' }, ['chain /jumps/0']],
  ['a cycle', { jumps: jumps({ 5: 20, 20: 5 }) }, ['cycle /jumps/1']],
  ['a way into a cycle, followed', { jumps: jumps({ 2: 5, 5: 20, 20: 5 }), chains: 'follow' }, ['cycle /jumps/2']],
  ['a cycle, taken once', { jumps: jumps({ 5: 20, 20: 5 }), chains: 'once' }, []],
  ['a card cell with no deck', { specials: [{ cell: 5, card: true }] }, ['empty-deck /specials/0/card']],

  ['a wall of six snakes', { jumps: wall(50, 2) }, ['unwinnable']],
  ['that wall, with a larger die', { jumps: wall(50, 2), dice: { faces: 7 } }, []],
  ['a ladder over a wall that can be missed', { jumps: [{ from: 3, to: 90 }, ...wall(50, 20)] }, ['dead-end']],
  ['two dice and an exact finish', { dice: { count: 2 } }, ['dead-end']],
  ['two dice and a bounce', { dice: { count: 2 }, rules: { overshoot: 'bounce' } }, []],
  ['an entry roll that cannot be thrown', { rules: { entryRolls: [7] } }, ['unwinnable']],
  ['a die that never shows the last step', { dice: { weights: [0, 1, 1, 1, 1, 1] } }, ['dead-end']],
  ['a face that is very rare', { dice: { weights: [1, 1e6, 1e6, 1e6, 1e6, 1e6] } }, []],
  ['only sixes, and every turn forfeited', { dice: onlySixes, rules: { overshoot: 'win', bonusRolls: [6], onBonusLimit: 'forfeit-turn' } }, ['unwinnable']],
  ['only sixes, with the goal inside one turn', { size: 12, dice: onlySixes, rules: { bonusRolls: [6], onBonusLimit: 'forfeit-turn' } }, []],
  ['only sixes, with a mine that ends the turn in time', { size: 24, specials: [{ cell: 12, skipTurns: 1 }], dice: onlySixes, rules: { bonusRolls: [6], onBonusLimit: 'forfeit-turn' } }, []],
  ['cell 99 with two dice, escaped by a restart', { dice: { count: 2 }, rules: { bonusOnDoubles: true, onBonusLimit: 'restart' } }, []],
  ['no dead end is looked for beside other faults', { dice: { count: 2 }, jumps: jumps({ 5: 5 }) }, ['self-jump /jumps/0']],

  ['entry rolls from cell 1', { rules: { startCell: 1, entryRolls: [6] } }, ['conflicting-settings /rules/entryRolls']],
  ['too few weights', { dice: { weights: [1, 2] } }, ['conflicting-settings /dice/weights']],
  ['all weights 0', { dice: { faces: 2, weights: [0, 0] } }, ['conflicting-settings /dice/weights']],
  ['scripted dice with no script', { dice: { source: 'scripted' } }, ['conflicting-settings /dice/script']],
  ['a script for fair dice', { dice: { script: [1] } }, ['conflicting-settings /dice/script']],
  ['a script with a seventh face', { dice: { source: 'scripted', script: [1, 7] } }, ['conflicting-settings /dice/script/1']],
  ['manual dice with cards', { dice: { source: 'manual' }, specials: [{ cell: 5, card: true }], deck: [{ text: 'Hi' }] }, ['conflicting-settings /dice/source']],
])('%s', (_name, board, faults) => {
  expect(faultsOf(validateBoard(board))).toEqual(faults);
});

test.each([
  [{ jumps: jumps({ 1: 38 }) }, /from 1 to 38.*edges to "open"/],
  [{ jumps: jumps({ 3: 20, 20: 9 }) }, /from 3 to 20.*from 20 to 9.*chains to "follow" or "once"/],
  [{ dice: { count: 2 } }, /cell 99.*overshoot/],
])('a fault names its cells, and the setting that would allow it: %j', (board, sentence) => {
  expect(validateBoard(board).faults[0].detail).toMatch(sentence);
});

test('the first 100 faults are given', () => {
  expect(validateBoard({ jumps: Array(300).fill({ from: 5, to: 5 }) }).faults).toHaveLength(100);
});

test("a game's settings override the board's field by field, and are checked again", () => {
  const board = validateBoard({
    rules: { bonusRolls: [6] },
    dice: { source: 'scripted', script: [1] },
  }).value;
  expect(validateSetup(board, { rules: { capture: true }, dice: { source: 'fair' } }).value).toMatchObject({
    rules: { bonusRolls: [6], capture: true },
    dice: { source: 'fair', script: null },
  });
  expect(faultsOf(validateSetup(BUILT_IN_BOARDS.get('milton-bradley'), { dice: { count: 2 } }))).toEqual([
    'dead-end',
  ]);
});
