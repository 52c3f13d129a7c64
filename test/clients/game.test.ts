import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { generateBoard } from '../../src/library/analysis.js';
import { decideTurn, fixedDice, Game, InvalidBoard } from '../../src/library/engine.js';

const players = ['Ada', 'Ben'];

function errorOf(options) {
  try {
    new Game({ players, ...options });
  } catch (error) {
    return error;
  }
}

test("the README's example runs as it stands, and gives what it says", () => {
  const [, example] = /```ts\n(import \{ Game.*?)```/s.exec(readFileSync('README.md', 'utf8'));
  const script = `${example}console.log(game.cells);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(output).toBe('Ada rolled 4 and climbed the ladder from 4 to 14.\n[ 14, 0 ]\n');
  expect(example).toContain('// [14, 0]');
});

test('a game tells each turn and then its end, skips where it must, and takes no turn after', () => {
  const board = { size: 6, specials: [{ cell: 2, skipTurns: 1 }], labels: [{ cell: 2, text: 'Mud' }] };
  const game = new Game({ board, players, dice: fixedDice([2, 3, 3]) });
  const told = [];
  game.on('turn', ({ text }) => told.push(text)).on('finish', (result) => told.push(result));
  expect([game.currentSeat, game.winner, game.round]).toEqual([0, null, null]);
  expect(game.playToEnd()).toBe('Ben');
  expect(told).toEqual([
    'Ada rolled 2, landed on the special cell 2 and has to skip a turn. Cell 2 says “Mud”.',
    'Ben rolled 3 and moved to 3.',
    'Ada had to skip a turn.',
    'Ben rolled 3, moved to 6 and won.',
    { winner: 'Ben', places: [null, 1], endReason: 'finish' },
  ]);
  expect([game.currentSeat, game.winner, game.cells]).toEqual([null, 'Ben', [2, 6]]);
  expect(() => game.playTurn()).toThrow('The game is over.');
});

test.each([
  ['the standard board by default', {}, 100],
  ['a built-in board', { board: 'milton-bradley' }, 100],
  ['a generated board', { board: generateBoard({ seed: 'one', size: 36 }) }, 36],
  ['a board as the service gives it', { board: { id: 'a', warnings: [], size: 9 } }, 9],
  [
    "the API's rules and dice",
    { rules: { winningCell: 30, overshoot: 'win' }, dice: { count: 2, faces: 20 } },
    30,
  ],
])('fair dice play %s to its end', (_name, options, goal) => {
  const game = new Game({ players, ...options });
  const winner = game.playToEnd();
  expect(game.cells[players.indexOf(winner)]).toBe(goal);
});

test('in rounds, a seat plays its turns one after another, and the winner is told once nobody can catch up', () => {
  const game = new Game({
    board: { size: 4 },
    players,
    rules: { turnsPerRound: 2 },
    dice: fixedDice([1, 3, 1]),
  });
  expect([game.playTurn(), game.playTurn(), game.playTurn()].map(({ text }) => text)).toEqual([
    'Ada rolled 1 and moved to 1.',
    'Ada rolled 3, moved to 4 and reached the goal in 2 turns. Ben can still catch Ada.',
    'Ben rolled 1 and moved to 1. Ada won.',
  ]);
  expect(game.round).toBe(1);
});

test('any object with roll() gives each die its face, and is not asked for cards', () => {
  const dice = {
    count: 0,
    roll() {
      return ++this.count;
    },
  };
  const board = {
    specials: [{ cell: 3, card: true }],
    deck: [{ text: 'On', move: 2 }],
    dice: { count: 2 },
    rules: { overshoot: 'win' },
  };
  const game = new Game({ board, players, dice });
  expect([game.playTurn(), game.playTurn()].map(({ moves }) => moves[0].dice)).toEqual([
    [1, 2],
    [3, 4],
  ]);
  expect(game.cells).toEqual([5, 7]);
});

test('manual dice are given with the turn', () => {
  const game = new Game({ players, dice: { source: 'manual' } });
  expect(() => game.playTurn()).toThrow('report what you threw');
  expect(game.playTurn([[5]]).toCell).toBe(5);
});

test.each([0, 7, 2.5, NaN, '3', undefined])('a face of %p throws, and no piece moves', (face) => {
  const game = new Game({ players, dice: { roll: () => face } });
  expect(() => game.playTurn()).toThrow(/cannot show: their faces are 1 to 6/);
  expect([game.cells, game.currentSeat]).toEqual([[0, 0], 0]);
});

describe.each([
  ['a plain die', {}],
  ['a loaded die', { dice: { weights: [1, 1, 1, 1, 1, 1] } }],
  [
    'a card',
    {
      specials: [{ cell: 2, card: true }],
      deck: [{ text: 'Rest' }],
      dice: { source: 'scripted', script: [2] },
    },
  ],
])('a draw for %s', (_name, board) => {
  test.each([0.58, -1, 6, NaN])('throws if it is %p', (drawn) => {
    const { setup, state } = new Game({ board, players });
    const action = { kind: 'roll', seat: 0, playedBy: 'player' };
    expect(() => decideTurn(setup, state, action, { draw: () => drawn })).toThrow(
      /must give a whole number from 0 to/,
    );
  });
});

test.each([
  [{ board: { jumps: [{ from: 4, to: 4 }] } }, '/jumps/0', 'The jump from 4 to 4 goes nowhere.'],
  [
    { board: { jumps: [{ from: 4.5, to: 9 }] } },
    '/jumps/0/from',
    'jumps.0.from must be a whole number, not 4.5.',
  ],
  [{ board: { jumps: [{ from: 4 }] } }, '/jumps/0/to', 'jumps.0.to is missing.'],
  [{ board: { size: 1e9 } }, '/size', 'size must be <=1024, not 1000000000.'],
  [{ board: { snakes: { 17: 7 } } }, '/snakes', 'snakes is not a known field.'],
  [{ board: null }, '', 'board must be Object, not null.'],
  [{ board: 'classic' }, '', 'Use standard or milton-bradley'],
  [{ rules: { overshoot: 'bonce' } }, '/rules/overshoot', '"bounce"'],
  [{ rules: { turnsPerRound: 0 } }, '/rules/turnsPerRound', 'must be >=1'],
  [
    { rules: { turnsPerRound: 2, capture: true } },
    '/rules/turnsPerRound',
    'Rounds cannot be used with capture',
  ],
  [{ dice: { faces: '6' } }, '/dice/faces', 'must be number, not "6"'],
  [{ dice: [4, 2] }, '/dice/0', 'is not a known field'],
])('%j throws an error that has its faults', (options, pointer, words) => {
  const error = errorOf(options);
  expect(error).toBeInstanceOf(InvalidBoard);
  expect(error.message).toContain(words);
  expect(error.faults[0]).toMatchObject({ pointer, detail: expect.stringContaining(words) });
});

test.each([
  [{ players: 'Ada' }, 'players must be a list'],
  [{ players: [2] }, 'A player is a name'],
  [{ players: Array(17).fill('Ada') }, 'at most 16 players'],
  [{ players: [{ name: 'Ada', position: 3 }] }, 'no option position'],
  [{ players: [{ name: 'Ada', cell: 100 }] }, 'Ada cannot start on 100'],
  [{ gameRules: {} }, 'no option gameRules'],
  [{ state: {} }, 'use Game.from'],
  [{ moveRules: { nextCell() {} } }, 'no option nextCell'],
  [{ moveRules: { nextPosition: 3 } }, 'must be a function'],
  [
    {
      rules: new (class {
        nextPosition() {}
      })(),
    },
    'Put nextPosition in moveRules',
  ],
])('%j is refused: %s', (options, words) => {
  expect(errorOf(options).message).toContain(words);
});

test('players are added until the first turn, and a listener can take itself off', () => {
  const game = new Game();
  expect(() => game.playTurn()).toThrow('no players');
  const told = [];
  const once = () => told.push('once') && game.off('turn', once);
  game.on('turn', once).on('turn', ({ seat }) => told.push(seat));
  game.addPlayer('Ada').addPlayer({ name: 'Ben', cell: 5 });
  expect([game.players, game.cells]).toEqual([players, [0, 5]]);
  game.playTurn();
  game.playTurn();
  expect(told).toEqual(['once', 0, 1]);
  expect(() => game.addPlayer('Cy')).toThrow('too late');
});

describe('a saved game', () => {
  const copy = (game) => JSON.parse(JSON.stringify(game));

  test.each([
    ['in rounds', { rules: { turnsPerRound: 2, playUntil: 'all' } }, { dice: { roll: () => 5 } }],
    [
      'with a script',
      {
        board: 'milton-bradley',
        dice: { source: 'scripted', script: [1, 5, 2, 6, 3] },
        rules: { overshoot: 'win' },
      },
      {},
    ],
    ['with moveRules', {}, { dice: fixedDice([2]), moveRules: { nextPosition: (cell) => cell + 20 } }],
  ])('%s goes on as the first does, from any turn', (_name, settings, code) => {
    const game = new Game({ board: { size: 40 }, players: [...players, 'Cy'], ...settings, ...code });
    while (game.currentSeat !== null) {
      const resumed = Game.from(copy(game), code);
      expect([resumed.playTurn(), resumed.state]).toEqual([game.playTurn(), game.state]);
    }
    expect(Game.from(copy(game), code).winner).toBe(game.winner);
  });

  test('is refused without its moveRules, when damaged, and as text', () => {
    const saved = copy(new Game({ players }));
    expect(() => Game.from({ ...saved, moveRules: ['nextPosition'] })).toThrow('give its moveRules again');
    expect(() => Game.from(JSON.stringify(saved))).toThrow('JSON.parse');
    expect(() => Game.from(saved, { players })).toThrow('no option players');
    saved.state.pieces[1].cell = 101;
    expect(() => Game.from(saved)).toThrow('state.pieces.1.cell');
  });
});

test('a mistyped event and an empty list of faces are refused', () => {
  expect(() => new Game({ players }).on('end', () => {})).toThrow('turn and finish');
  expect(() => fixedDice([])).toThrow('at least one face');
});
