import { bodyOf, outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const api = useService();

const widest = {
  dice: { count: 6, faces: 100 },
  rules: { overshoot: 'bounce', bonusOnDoubles: true, bonusLimit: 100 },
};

describe('a stored board', () => {
  test('is analysed with its defaults and two players, by GET or by an empty POST', async () => {
    const analysis = await api.read('/boards/milton-bradley/analysis');
    expect(analysis).toMatchObject({
      fewestThrows: 7,
      meanTurns: expect.closeTo(39.225122, 6),
      quantiles: { '0.5': 32 },
      table: { players: 2, winChanceBySeat: [expect.closeTo(0.5079116, 6), expect.closeTo(0.4920884, 6)] },
      notes: [],
    });
    expect(analysis.cellVisits).toHaveLength(101);
    expect(bodyOf(await api.post('/boards/milton-bradley/analysis'), 200)).toEqual(analysis);
  });

  test('takes other dice, rules and players, and keeps their answers apart', async () => {
    const analyse = async (body) => bodyOf(await api.post('/boards/milton-bradley/analysis', body), 200);
    const [spinner, four, capture] = await Promise.all(
      [{ dice: { faces: 15 } }, { players: 4 }, { rules: { capture: true } }].map(analyse),
    );
    expect(spinner.meanTurns).toBeCloseTo(25.805895, 6);
    expect(four.table.winChanceBySeat).toHaveLength(4);
    expect(capture).toMatchObject({ table: null, notes: [expect.stringContaining('capture')] });
  });

  test('has a shortest route that wins a game', async () => {
    const { shortestRoute, fewestThrows } = await api.read('/boards/standard/analysis');
    const host = await api.newPlayer();
    const game = await host.newGame({ seats: [{ name: 'Ann' }], script: shortestRoute.flat() });
    expect(await host.playOut(game)).toHaveLength(fewestThrows);
  });

  test.each([
    ['nowhere', {}, '404 not-found'],
    ['standard', { players: 17 }, '422 invalid-request'],
    ['standard', { rules: { winningCell: 101 } }, '422 invalid-request'],
    ['milton-bradley', { dice: { count: 2 } }, '422 invalid-board'],
  ])('%s with %j is %s', async (id, body, expected) => {
    expect(outcome(await api.post(`/boards/${id}/analysis`, body))).toBe(expected);
  });
});

describe('a board that is not stored', () => {
  test('is analysed with no token, as its stored twin is', async () => {
    const board = await api.read('/boards/standard');
    const analysis = bodyOf(await api.post('/boards/analysis', { board, players: 3 }), 200);
    expect(analysis).toEqual(bodyOf(await api.post('/boards/standard/analysis', { players: 3 }), 200));
  });

  test.each([
    [{}, 'missing-field', '/board'],
    [{ board: { size: 'large' } }, 'invalid-value', '/board/size'],
    [{ board: { jumps: [{ from: 5, to: 500 }] } }, 'out-of-range', '/board/jumps/0/to'],
    [{ board: { dice: { count: 2 } } }, 'dead-end', '/board'],
  ])('%j is refused, with a pointer into the request', async (body, code, pointer) => {
    expect(bodyOf(await api.post('/boards/analysis', body), 422)).toMatchObject({
      code: 'invalid-board',
      errors: [{ code, pointer }],
    });
  });

  test('past the budget is too complex', async () => {
    const response = await api.post('/boards/analysis', { board: { size: 1024, ...widest } });
    expect(outcome(response)).toBe('422 too-complex');
  });

  test('asked for by more at once than the queue of heavy work holds is worked out once for all', async () => {
    const ask = () => api.post('/boards/analysis', { board: { size: 1024, dice: { faces: 100 } } });
    const responses = await Promise.all(Array.from({ length: 40 }, ask));
    expect(new Set(responses.map(outcome))).toEqual(new Set(['200']));
  });
});
