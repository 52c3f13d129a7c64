import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fixedDice, Game } from '../../src/library/engine.js';

const players = ['Ada', 'Ben', 'Cy'];
const board = {
  size: 30,
  jumps: [
    { from: 17, to: 7 },
    { from: 4, to: 14 },
    { from: 28, to: 12, skipTurns: 1 },
  ],
  specials: [
    { cell: 9, card: true },
    { cell: 22, move: -3 },
  ],
  deck: [{ text: 'On', move: 2 }],
};
const nextPosition = (cell, roll, { size, resolve }) => (cell + roll > size ? cell : resolve(cell + roll));

test("the manual's example runs as it stands", () => {
  const [, example] = /```ts\n(import \{ Game.*?)```/s.exec(readFileSync('docs/clients.md', 'utf8'));
  const script = `${example}console.log(game.cells, game.players);`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(output).toBe("[ 7, 0 ] [ 'Asha', 'Vikram' ]\n");
});

const sixes = { bonusRolls: [6], capture: true, playUntil: 'all' };
test.each([
  ['plain', {}, { nextPosition }],
  ['rounds', { turnsPerRound: 2, playUntil: 'all' }, { nextPosition }],
  ['end-turn', sixes, { nextPosition }],
  ['forfeit-turn', { ...sixes, bonusLimit: 2, onBonusLimit: 'forfeit-turn' }, { nextPosition }],
  ['restart', { ...sixes, bonusLimit: 2, onBonusLimit: 'restart' }, { nextPosition }],
  ['sixes as code', { ...sixes, bonusLimit: 10 }, { grantsExtraTurn: (roll) => roll === 6 }],
])('rules as code that say what the settings say play the same games: %s', (_name, rules, moveRules) => {
  for (let seed = 1; seed <= 30; seed++) {
    const [byCode, bySettings] = [{ moveRules }, {}].map((more) => {
      let last = seed;
      const dice = { roll: () => ((last = (last * 48_271) % 2_147_483_647) % 6) + 1 };
      const [game, turns] = [new Game({ board, players, rules, dice, ...more }), []];
      game.on('turn', (turn) => turns.push({ ...turn, text: null })).playToEnd();
      return [turns, game.state];
    });
    expect(byCode).toEqual(bySettings);
  }
});

test.each([
  ['a snake that it takes', { nextPosition }, [3], 'Ada rolled 3 and slid down the snake from 17 to 7.'],
  [
    'a snake that it ignores',
    { nextPosition: (cell, roll) => cell + roll },
    [3],
    'Ada rolled 3 and moved to 17.',
  ],
  [
    'a snake that it only looks at',
    { nextPosition: (cell, roll, { resolve }) => Math.max(cell + roll, resolve(cell + roll)) },
    [3],
    'Ada rolled 3 and moved to 17.',
  ],
  ['a move of its own to the goal', { nextPosition: () => 30 }, [1], 'Ada rolled 1, moved to 30 and won.'],
  ['no move', { nextPosition: (cell) => cell }, [3], 'Ada rolled 3.'],
  [
    'sixes up to a limit',
    { grantsExtraTurn: (roll, sixesInARow) => roll === 6 && sixesInARow < 2 },
    [6],
    'Ada rolled 6, moved to 20 and earned another throw. Then Ada rolled 6 and moved to 26.',
  ],
])('the text tells of %s', (_name, moveRules, faces, text) => {
  const game = new Game({ board, players: [{ name: 'Ada', cell: 14 }], dice: fixedDice(faces), moveRules });
  expect(game.playTurn().text).toBe(text);
});

test.each([31, -1, 2.5, undefined, '3'])('a position of %p throws, and no piece moves', (position) => {
  const game = new Game({ board, players, moveRules: { nextPosition: () => position } });
  expect(() => game.playTurn()).toThrow('off the board');
  expect(game.cells).toEqual([0, 0, 0]);
});

test('an instance of a class keeps its fields, and manual throws must be just those that it asks for', () => {
  class Lucky {
    number = 2;
    grantsExtraTurn(roll) {
      return roll === this.number;
    }
  }
  const game = new Game({ players, dice: { source: 'manual' }, moveRules: new Lucky() });
  expect(() => game.playTurn([[2]])).toThrow('another');
  expect(() => game.playTurn([[1], [2]])).toThrow(/2/);
  expect(game.playTurn([[2], [1]]).moves).toHaveLength(2);
});

test('a turn that would never end throws', () => {
  const game = new Game({
    board,
    players,
    moveRules: { nextPosition: () => 1, grantsExtraTurn: () => true },
  });
  expect(() => game.playTurn()).toThrow('must end');
});
