import { bodyOf, outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const api = useService();

const dryRun = async (recipe) => bodyOf(await api.post('/boards/generate?dryRun=true', recipe), 200);

test('a generated board is stored, meets its target and can be played', async () => {
  const ada = await api.newPlayer();
  const response = await ada.post('/boards/generate', {
    name: 'Lesson',
    size: 64,
    targetMeanTurns: 15,
    seed: 'a',
  });
  const { seed, ...board } = bodyOf(response, 201);

  expect([seed, board.name]).toEqual(['a', 'Lesson']);
  expect(await api.read(response.headers.location)).toEqual(board);
  const { meanTurns } = await api.read(`/boards/${board.id}/analysis`);
  expect(Math.abs(meanTurns - 15)).toBeLessThanOrEqual(0.3);
  const turns = await ada.playOut(await ada.newGame({ boardId: board.id }));
  expect(turns.at(-1).toCell).toBe(64);
});

test('with no body it has 100 cells, 10 jumps and a fresh seed that gives it again', async () => {
  const [one, other] = [await dryRun(undefined), await dryRun(undefined)];
  expect([one.size, one.jumps.length]).toEqual([100, 10]);
  expect(other.seed).not.toBe(one.seed);
  expect(await dryRun({ seed: one.seed })).toEqual(one);
});

test('a number as a seed counts as its digits', async () => {
  expect(await dryRun({ seed: 42 })).toEqual(await dryRun({ seed: '42' }));
});

test('given jumps are kept and counted', async () => {
  const { jumps } = await dryRun({ snakes: 2, ladders: 3, jumps: [{ from: 97, to: 3 }] });
  expect(jumps).toContainEqual({ from: 97, to: 3, kind: 'snake', skipTurns: null });
  expect(jumps.map(({ kind }) => kind).sort()).toEqual(['ladder', 'ladder', 'ladder', 'snake', 'snake']);
});

test('a dry run stores nothing, and its answer can be posted as a board', async () => {
  const ada = await api.newPlayer();
  const before = await ada.read('/boards');
  const board = bodyOf(await ada.post('/boards/generate?dryRun=true', {}), 200);
  expect(board).not.toHaveProperty('id');
  expect(await ada.read('/boards')).toEqual(before);
  expect(bodyOf(await ada.post('/boards', board), 201).jumps).toEqual(board.jumps);
});

test("storing needs a player's token", async () => {
  const game = await (await api.newPlayer()).newGame();
  expect(outcome(await api.post('/boards/generate', {}))).toBe('401 unauthenticated');
  expect(outcome(await api.post('/boards/generate?dryRun=false', {}))).toBe('401 unauthenticated');
  expect(outcome(await api.as(game.seats[0].token).post('/boards/generate', {}))).toBe('403 forbidden');
});

test.each([
  [{ difficulty: 'easy', targetMeanTurns: 20 }, 'invalid-request', 'cannot-generate', ''],
  [{ snakes: 60, ladders: 60 }, 'invalid-request', 'cannot-generate', ''],
  [{ size: 30, targetMeanTurns: 1 }, 'invalid-request', 'cannot-generate', '/targetMeanTurns'],
  [{ difficulty: 'cruel' }, 'invalid-request', 'invalid-value', '/difficulty'],
  [{ seed: '' }, 'invalid-request', 'invalid-value', '/seed'],
  [{ jumps: [{ from: 5, to: 500 }] }, 'invalid-board', 'out-of-range', '/jumps/0/to'],
])('%j is refused with the reason', async (recipe, problem, code, pointer) => {
  expect(bodyOf(await api.post('/boards/generate?dryRun=true', recipe), 422)).toMatchObject({
    code: problem,
    errors: [{ code, pointer }],
  });
});
