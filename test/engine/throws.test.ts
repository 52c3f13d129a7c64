import { narrate } from '../../src/engine/index.js';
import { jumps, tableOf } from '../support/engine.js';

const six = { bonusRolls: [6] };
const deck = [
  { text: 'Rest', skipTurns: 1 },
  { text: 'Hurry', move: 4 },
];
const cardOn13 = { specials: [{ cell: 13, card: true }], deck };

// Each case: the table, then every piece's cell after the turn, and its effects with | between throws.
// prettier-ignore
const CASES = [
  ['a plain step', { cells: [10, 0], script: [3] }, [13, 0], '', 'Ann rolled 3 and moved to 13.'],
  ['a snake', { cells: [14, 0], script: [3], jumps: jumps({ 17: 7 }) }, [7, 0], 'snake', 'Ann rolled 3 and slid down the snake from 17 to 7.'],
  ['passing over a jump', { cells: [14, 0], script: [4], jumps: jumps({ 17: 7 }) }, [18, 0], ''],
  ['an exact finish that is missed', { cells: [97, 0], script: [4] }, [97, 0], 'overshoot', 'Ann rolled 4 and stayed on 97, needing exactly 3.'],
  ['a ladder to the goal', { cells: [77, 0], script: [3], jumps: jumps({ 80: 100 }) }, [100, 0], 'ladder finish', 'Ann rolled 3, climbed the ladder from 80 to 100 and won.'],
  ['a bounce onto a snake', { cells: [99, 0], script: [3], jumps: jumps({ 98: 78 }), rules: { overshoot: 'bounce' } }, [78, 0], 'bounce snake',
    'Ann rolled 3, bounced back from 100 to 98 and slid down the snake from 98 to 78.'],
  ['a bounce stops at cell 1', { size: 4, cells: [3, 0], script: [6], rules: { overshoot: 'bounce' } }, [1, 0], 'bounce'],
  ['an overshoot that wins', { cells: [99, 0], script: [6], rules: { overshoot: 'win' } }, [100, 0], 'finish'],
  ['a ladder past a lowered goal', { cells: [10, 0], script: [2], jumps: jumps({ 12: 80 }), rules: { winningCell: 50 } }, [50, 0], 'ladder finish'],
  ['no snake applies on the goal', { cells: [48, 0], script: [2], jumps: jumps({ 50: 3 }), rules: { winningCell: 50 } }, [50, 0], 'finish'],
  ['a chain that is followed', { cells: [1, 0], script: [2], jumps: jumps({ 3: 20, 20: 9 }), chains: 'follow' }, [9, 0], 'ladder snake'],
  ['a chain taken once', { cells: [1, 0], script: [2], jumps: jumps({ 3: 20, 20: 9 }), chains: 'once' }, [20, 0], 'ladder'],
  ['a piece that stays has not landed', { cells: [98, 0], script: [5], jumps: jumps({ 90: 98, 98: 2 }), chains: 'once' }, [98, 0], 'overshoot'],

  ['the greater of two dice', { script: [2, 5], dice: { count: 2, combine: 'max' } }, [5, 0], '', 'Ann rolled 5 (2 and 5) and moved to 5.'],
  ['the lesser of two dice', { script: [2, 5], dice: { count: 2, combine: 'min' } }, [2, 0], ''],
  ['an entry roll', { script: [6], rules: { entryRolls: [6] } }, [1, 0], 'enter', 'Ann rolled 6 and entered the board on 1.'],
  ['entering onto a ladder', { script: [6], rules: { entryRolls: [6] }, jumps: jumps({ 1: 38 }), edges: 'open' }, [38, 0], 'enter ladder'],
  ['no entry roll', { script: [5], rules: { entryRolls: [6] } }, [0, 0], 'no-entry', 'Ann rolled 5 and could not enter the board.'],

  ['a six throws again', { cells: [10, 0], script: [6, 2], rules: six }, [18, 0], 'bonus|', 'Ann rolled 6, moved to 16 and earned another throw. Then Ann rolled 2 and moved to 18.'],
  ['a six that stays throws again', { cells: [97, 0], script: [6, 1], rules: six }, [98, 0], 'overshoot bonus|'],
  ['doubles throw again', { script: [2, 2, 1, 3], dice: { count: 2 }, rules: { bonusOnDoubles: true, overshoot: 'win' } }, [8, 0], 'bonus|'],
  ['one die is never doubles', { script: [2], rules: { bonusOnDoubles: true } }, [2, 0], ''],
  ['three sixes end the turn', { cells: [10, 0], script: [6], rules: six }, [28, 0], 'bonus|bonus|bonus-limit'],
  ['three sixes forfeit the turn', { cells: [10, 0], script: [6], rules: { ...six, onBonusLimit: 'forfeit-turn' } }, [10, 0], 'bonus|bonus|bonus-limit'],
  ['three sixes restart', { cells: [10, 5], script: [6], rules: { ...six, onBonusLimit: 'restart', startCell: 1 } }, [1, 5], 'bonus|bonus|bonus-limit'],
  ['a third six is not moved, even to the goal', { cells: [82, 0], script: [6], rules: { ...six, onBonusLimit: 'forfeit-turn' } }, [82, 0], 'bonus|bonus|bonus-limit'],
  ['a forfeited turn undoes its captures', { cells: [10, 16], script: [6], rules: { ...six, onBonusLimit: 'forfeit-turn', capture: true } }, [10, 16], 'capture bonus|bonus|bonus-limit'],
  ['a restart keeps its captures', { cells: [10, 16], script: [6], rules: { ...six, onBonusLimit: 'restart', capture: true } }, [0, 0], 'capture bonus|bonus|bonus-limit'],
  ['finishing with a six earns no throw', { cells: [94, 0, 0], script: [6], rules: { ...six, playUntil: 'all' } }, [100, 0, 0], 'finish'],

  ['a crocodile', { cells: [10, 0], script: [3], specials: [{ cell: 13, move: -5 }] }, [8, 0], 'special', 'Ann rolled 3 and was sent back from 13 to 8.'],
  ['a crocodile stops at cell 1', { script: [3], specials: [{ cell: 3, move: -5 }] }, [1, 0], 'special'],
  ['a special stops at the goal', { cells: [95, 0], script: [3], specials: [{ cell: 98, move: 9 }] }, [100, 0], 'special finish'],
  ['a special onto a ladder', { script: [3], specials: [{ cell: 3, move: 2 }], jumps: jumps({ 5: 30 }) }, [30, 0], 'special ladder'],
  ['a special onto a special', { script: [3], specials: [{ cell: 3, move: 2 }, { cell: 5, move: 2 }] }, [5, 0], 'special'],
  ['a ladder onto a special', { script: [3], specials: [{ cell: 30, move: 2 }], jumps: jumps({ 3: 30 }) }, [30, 0], 'ladder'],
  ['a mine ends a bonus run', { script: [6], specials: [{ cell: 6, skipTurns: 2 }], rules: six }, [6, 0], 'special hold', 'Ann rolled 6, landed on the special cell 6 and has to skip 2 turns.'],
  ['a card that moves', { cells: [10, 0], script: [3], card: 1, ...cardOn13 }, [17, 0], 'card', 'Ann rolled 3 and drew the card “Hurry” on 13, going forward to 17.'],
  ['a card that holds', { cells: [10, 0], script: [3], card: 0, ...cardOn13 }, [13, 0], 'card hold'],

  ['a capture', { cells: [10, 13, 13], script: [3], rules: { capture: true } }, [13, 0, 0], 'capture capture', 'Ann rolled 3, moved to 13, sent Ben back to the start and sent Player 3 back to the start.'],
  ['a capture is where the move ends', { cells: [0, 3, 30], script: [3], jumps: jumps({ 3: 30 }), rules: { capture: true } }, [30, 3, 0], 'ladder capture'],
  ['no capture on the start cell', { cells: [2, 1], script: [3], jumps: jumps({ 5: 1 }), rules: { capture: true, startCell: 1 } }, [1, 1], 'snake'],
  ['no capture by a piece that stays', { cells: [98, 98], script: [5], rules: { capture: true } }, [98, 98], 'overshoot'],
];

const play = (input) => {
  const table = tableOf(input);
  return { table, turn: table.play() };
};

test.each(CASES.map((row) => row.slice(0, 4)))('%s', (_name, input, cells, effects) => {
  const { table, turn } = play(input);
  expect(table.cells()).toEqual(cells);
  expect(turn.moves.map((move) => move.effects.map(({ type }) => type).join(' ')).join('|')).toBe(effects);
  expect(table.state.currentSeat).toBe(table.state.endReason ? null : 1);
});

test.each(CASES.filter((row) => row[4]).map(([name, input, , , text]) => [name, input, text]))(
  '%s, in words',
  (_name, input, text) => {
    expect(narrate(play(input).turn, { names: ['Ann', 'Ben', null], deck })).toBe(text);
  },
);

test('a forfeited turn shows each throw: 16, 22, back to 10', () => {
  const { turn } = play({ cells: [10, 0], script: [6], rules: { ...six, onBonusLimit: 'forfeit-turn' } });
  expect(turn.moves.map(({ fromCell, landedCell, toCell }) => [fromCell, landedCell, toCell])).toEqual([
    [10, 16, 16],
    [16, 22, 22],
    [22, null, 10],
  ]);
});

test('turns to skip add up over a card and a poisonous snake', () => {
  const board = {
    specials: [{ cell: 3, card: true }],
    deck: [{ text: 'Trip', move: 2, skipTurns: 1 }],
    jumps: [{ from: 5, to: 2, skipTurns: 2 }],
  };
  expect(play({ ...board, script: [3] }).table.state.pieces[0]).toMatchObject({ cell: 2, skipTurns: 3 });
});
