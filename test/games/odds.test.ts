import { bodyOf, outcome } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { useService } from '../support/service.js';

const api = useService();

let host;
beforeAll(async () => {
  host = await api.newPlayer();
});

const oddsOf = (game, rest = '') => api.read(`/games/${game.id}/odds${rest}`);
const close = (chances) => chances.map((chance) => expect.closeTo(chance, 9));

test("before the first turn the odds are those of the board's analysis", async () => {
  const { table } = await api.read('/boards/standard/analysis');
  const unthrown = { throws: 0, faceCounts: [0, 0, 0, 0, 0, 0], snakes: 0, ladders: 0 };
  expect(await oddsOf(await host.newGame())).toEqual({
    turn: 0,
    winChanceBySeat: close(table.winChanceBySeat),
    seats: [0, 1].map((seat) => ({ seat, ...unthrown })),
    notes: [],
  });
});

test('odds follow a game, and can be asked for any earlier turn', async () => {
  const jumps = [
    { from: 2, to: 8 },
    { from: 9, to: 3 },
  ];
  const game = await host.newGame({
    board: { size: 10, jumps },
    script: [2, 6, 1, 1, 4],
    rules: { bonusRolls: [6] },
  });
  const live = [await oddsOf(game)];
  for (let turn = 1; turn <= 3; turn++) {
    await host.roll(game);
    live.push(await oddsOf(game));
  }

  expect(live[3].seats).toEqual([
    { seat: 0, throws: 2, faceCounts: [1, 1, 0, 0, 0, 0], snakes: 1, ladders: 1 },
    { seat: 1, throws: 2, faceCounts: [1, 0, 0, 0, 0, 1], snakes: 0, ladders: 0 },
  ]);
  expect(live[1].winChanceBySeat[0]).toBeGreaterThan(0.5);
  expect(live[3].winChanceBySeat[0]).toBeLessThan(0.5);
  for (const turn of [2, 0, 3, 1]) expect(await oddsOf(game, `?turn=${turn}`)).toEqual(live[turn]);
  expect(await oddsOf(game, '/history')).toEqual({
    step: 1,
    points: live.map(({ turn, winChanceBySeat }) => ({ turn, winChanceBySeat: close(winChanceBySeat) })),
    notes: [],
  });
});

test('a seat that resigns has no chance, and the winner is certain', async () => {
  const game = await host.newGame({
    board: { size: 4 },
    seats: ['Ann', 'Ben', 'Cy'].map((name) => ({ name })),
  });
  bodyOf(await host.post(`/games/${game.id}/resign`, { seat: 0 }), 200);
  expect((await oddsOf(game)).winChanceBySeat).toEqual(close([0, 6 / 11, 5 / 11]));
  bodyOf(await host.post(`/games/${game.id}/resign`, { seat: 1 }), 200);
  expect((await oddsOf(game)).winChanceBySeat).toEqual([0, 0, 1]);
});

test('nobody wins an aborted game', async () => {
  const game = await host.newGame();
  bodyOf(await host.post(`/games/${game.id}/abort`), 200);
  expect((await oddsOf(game)).winChanceBySeat).toEqual([0, 0]);
});

test('the history of a long game is thinned out, and keeps its first and last turns', async () => {
  const seats = ['Ann', 'Ben'].map((name) => ({ name, bot: true }));
  const game = await host.newGame({ board: { size: 600 }, seats, script: [1] });
  await eventually(async () => expect((await api.read(`/games/${game.id}`)).status).toBe('finished'));

  const { step, points } = await oddsOf(game, '/history');
  expect(step).toBe(4);
  expect(points.map(({ turn }) => turn)).toEqual([
    ...Array.from({ length: 300 }, (_, index) => 4 * index),
    1199,
  ]);
  expect(points[100].winChanceBySeat).toEqual(close((await oddsOf(game, '?turn=400')).winChanceBySeat));
  expect(points.at(-1).winChanceBySeat).toEqual([1, 0]);
});

test.each([
  ['capture', { rules: { capture: true } }],
  [
    'steps of work',
    {
      board: { size: 1024 },
      dice: { count: 6, faces: 100 },
      rules: { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 },
    },
  ],
])(
  'chances that cannot be given are null, with a note on %s, and the counts remain',
  async (words, settings) => {
    const game = await host.newGame(settings);
    const { moves } = await host.roll(game);
    const notes = [expect.stringContaining(words)];
    expect(await oddsOf(game)).toMatchObject({
      winChanceBySeat: null,
      seats: [{ throws: moves.length }, {}],
      notes,
    });
    expect(await oddsOf(game, '/history')).toMatchObject({
      points: [{ winChanceBySeat: null }, { winChanceBySeat: null }],
      notes,
    });
  },
);

test('an unknown game or turn is refused', async () => {
  const game = await host.newGame();
  expect(outcome(await api.get('/games/nowhere/odds'))).toBe('404 not-found');
  expect(outcome(await api.get('/games/nowhere/odds/history'))).toBe('404 not-found');
  expect(outcome(await api.get(`/games/${game.id}/odds?turn=1`))).toBe('422 invalid-request');
  expect(outcome(await api.get(`/games/${game.id}/odds?turn=-1`))).toBe('422 invalid-request');
});
