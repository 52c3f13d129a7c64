import { jumps } from '../support/engine.js';
import { useService } from '../support/service.js';

const service = useService();

async function expectSound(game, state) {
  expect(await service.read(`/games/${game.id}/replay`)).toEqual(state);
  expect(await service.read(`/games/${game.id}/audit`)).toEqual({
    valid: true,
    turnsChecked: state.nextTurn - 1,
    problems: [],
  });
}

test('UVa Online Judge 11459, case 1 (https://algorithmist.com/index.php/UVa_11459)', async () => {
  const host = await service.newPlayer();
  const board = {
    jumps: jumps({ 5: 100 }),
    edges: 'open',
    chains: 'once',
    rules: { startCell: 1, overshoot: 'win' },
  };
  const game = await host.newGame({
    board,
    seats: Array(4).fill({ name: 'Ann' }),
    script: [2, 6, 4, 5, 2, 6, 2, 3, 4, 1],
  });
  const { state } = (await host.playOut(game)).at(-1);
  expect(state.cells).toEqual([3, 7, 100, 1]);
  await expectSound(game, state);
});

describe('Codewars, "Snakes and Ladders" (https://www.codewars.com/kata/587136ba2eefcb92a9000027)', () => {
  // prettier-ignore
  const board = {
    jumps: jumps({
      2: 38, 7: 14, 8: 31, 15: 26, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 78: 98, 87: 94,
      16: 6, 46: 25, 49: 11, 62: 19, 64: 60, 74: 53, 89: 68, 92: 88, 95: 75, 99: 80,
    }),
    edges: 'open', chains: 'once', rules: { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 }, dice: { count: 2 },
  };

  test.each([
    ['the sample', [1, 1, 1, 5, 6, 2, 1, 1], [38, 44, 31, 25]],
    ['a bounce', [1, 1, 1, 5, 6, 2, 3, 4, 1, 2, 2, 2, 5, 6], [38, 44, 31, 67, 34, 91, 98]],
  ])('%s', async (_name, script, published) => {
    const host = await service.newPlayer();
    const game = await host.newGame({ board, script });
    const cells = [];
    let turn;
    while (cells.length < published.length) {
      turn = await host.roll(game);
      cells.push(...turn.moves.map(({ toCell }) => toCell));
    }
    // The sample stops on doubles, in the middle of a turn.
    expect(cells.slice(0, published.length)).toEqual(published);
    await expectSound(game, turn.state);
  });
});
