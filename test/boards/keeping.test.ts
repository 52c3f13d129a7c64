import { bodyOf, outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ RATE_LIMIT: '100000', QUOTA_BOARDS_PER_DAY: '3' });
const SMALL = { size: 6, rules: { overshoot: 'win' } };

const store = async (player, board = SMALL) => bodyOf(await player.post('/boards', board), 201);
const listOf = async (player) => (await player.read('/boards')).items.slice(2).map(({ id }) => id);

describe('deleting a board', () => {
  test('takes it off the list and out of new games on every instance, but not out of its games', async () => {
    const ada = await service.newPlayer();
    const there = (await service.secondInstance()).as(ada.token);
    const [board, kept] = [await store(ada), await store(ada)];
    const game = await there.newGame({ boardId: board.id });

    expect(outcome(await ada.delete(`/boards/${board.id}`))).toBe('204');
    expect(outcome(await ada.delete(`/boards/${board.id}`))).toBe('204');

    expect(await listOf(there)).toEqual([kept.id]);
    const refused = await there.post('/games', { boardId: board.id, seats: [{ name: 'Ann' }] });
    expect([outcome(refused), refused.body.errors[0].pointer]).toEqual(['422 invalid-request', '/boardId']);

    expect(await service.read(`/boards/${board.id}`)).toEqual(board);
    await there.playOut(game);
    const rematch = bodyOf(await there.post(`/games/${game.id}/rematch`), 201);
    expect(rematch.boardId).toBe(board.id);
  });

  test('is for its owner alone', async () => {
    const [ada, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
    const { id } = await store(ada);
    expect(outcome(await ben.delete(`/boards/${id}`))).toBe('403 forbidden');
    expect(outcome(await service.delete(`/boards/${id}`))).toBe('401 unauthenticated');
    expect(outcome(await ada.delete('/boards/standard'))).toBe('403 forbidden');
    expect(outcome(await ada.delete('/boards/nonsense'))).toBe('404 not-found');
    expect(await listOf(ada)).toEqual([id]);
  });
});

test('a board whose row is removed is gone at once, though it was in memory', async () => {
  const ada = await service.newPlayer();
  const { id } = await store(ada);
  const ask = async () => [
    outcome(await ada.get(`/boards/${id}`)),
    outcome(await ada.get(`/boards/${id}/image.svg`)),
    outcome(await ada.post(`/boards/${id}/analysis`)),
  ];
  expect(await ask()).toEqual(['200', '200', '200']);

  await service.sql('DELETE FROM boards WHERE id = $1::uuid', id);
  expect(await ask()).toEqual(['404 not-found', '404 not-found', '404 not-found']);
  expect(outcome(await ada.post('/games', { boardId: id, seats: [{ name: 'Ann' }] }))).toBe(
    '422 invalid-request',
  );
});

test('an Idempotency-Key stores one board, however often and at once it is sent', async () => {
  const [ada, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
  const save = (player, board = SMALL) => player.post('/boards', board).set('Idempotency-Key', 'save-1');

  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => save(ada)));
  const [first] = answers;
  expect(answers.map(({ status, body, headers }) => [status, body, headers.location])).toEqual(
    answers.map(() => [201, first.body, `/boards/${first.body.id}`]),
  );
  expect(answers.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(4);
  expect(await listOf(ada)).toEqual([first.body.id]);

  expect(outcome(await save(ada, { size: 7 }))).toBe('422 idempotency-key-reused');
  expect((await save(ben)).body.id).not.toBe(first.body.id);
});

test("the day's allowance counts boards that are posted, imported and generated", async () => {
  const ada = await service.newPlayer();
  const keyed = () => ada.post('/boards', SMALL).set('Idempotency-Key', 'save-1');
  const ways = [
    () => ada.post('/boards', SMALL),
    () => ada.post('/boards/import', '4 14'),
    () => ada.post('/boards/generate', {}),
  ];
  expect(outcome(await ada.post('/boards', { size: 1 }))).toBe('422 invalid-board');
  for (const way of [keyed, ...ways.slice(1)]) expect(outcome(await way())).toBe('201');
  for (const way of ways) expect(outcome(await way())).toBe('429 quota-exceeded');

  expect(outcome(await keyed())).toBe('201');
  expect(outcome(await ada.post('/boards/import?dryRun=true', '4 14'))).toBe('200');
  expect(await listOf(ada)).toHaveLength(3);

  service.clock.advance(86_400);
  await store(ada);
});

describe('labels', () => {
  const labels = [
    { cell: 14, text: 'a ladder’s top' },
    { cell: 4, text: '2 + 2' },
  ];

  test('are told for each cell that a piece comes to, and stay out of the record', async () => {
    const ada = await service.newPlayer();
    const game = await ada.newGame({ board: { jumps: [{ from: 4, to: 14 }], labels }, script: [4, 5] });
    expect((await service.read(`/boards/${game.boardId}`)).labels).toEqual(labels.toReversed());
    expect([(await ada.roll(game)).text, (await ada.roll(game)).text]).toEqual([
      'Ann rolled 4 and climbed the ladder from 4 to 14. Cell 4 says “2 + 2”. Cell 14 says “a ladder’s top”.',
      'Ben rolled 5 and moved to 5.',
    ]);
    expect((await service.get(`/games/${game.id}/record`)).text).not.toMatch(/label|2 \+ 2/);
  });

  test("have answers that only the board's owner gets", async () => {
    const [ada, ben] = [await service.newPlayer(), await service.newPlayer('Ben')];
    const question = { cell: 4, text: 'Capital of Peru?', choices: ['Quito', 'Cusco'] };
    const labels = [{ ...question, answers: ['Lima'] }];
    const game = await ada.newGame({ board: { labels }, script: [4] });
    const board = `/boards/${game.boardId}`;
    await ada.roll(game);

    expect((await ada.read(board)).labels).toEqual(labels);
    for (const other of [service, ben, service.as(game.seats[0].token)])
      expect((await other.read(board)).labels).toEqual([question]);
    for (const path of [`${board}/image.svg`, `${board}/image.txt`, `/games/${game.id}/turns.csv`]) {
      const { text, body } = await service.get(path).expect(200);
      expect(text ?? String(body)).toMatch(/^(?![^]*Lima)[^]*Peru/);
    }
  });

  test.each([
    [[{ cell: 101, text: 'a' }], 'out-of-range /labels/0/cell'],
    [[...labels, { cell: 4, text: 'again' }], 'duplicate-start /labels/2/cell'],
    [[{ cell: 4, text: 'a'.repeat(301) }], 'invalid-value /labels/0/text'],
    [[{ cell: 4, text: 'a', answers: Array(11).fill('b') }], 'invalid-value /labels/0/answers'],
    [[{ cell: 4, text: 'a', choices: ['b'] }], 'invalid-value /labels/0/choices'],
    [[{ cell: 4, text: 'a\nb' }], 'invalid-value /labels/0/text'],
  ])('%j are refused', async (given, fault) => {
    const { body } = await service.post('/boards/validate', { labels: given }).expect(422);
    expect(body.errors.map(({ code, pointer }) => `${code} ${pointer}`)).toEqual([fault]);
  });

  test('a board stored before there were any has none, and the rules of today', async () => {
    const ada = await service.newPlayer();
    const board = await store(ada);
    await service.sql(
      `UPDATE boards SET definition = (definition::jsonb - 'labels' #- '{rules,turnsPerRound}')::json WHERE id = $1::uuid`,
      board.id,
    );
    expect(await service.read(`/boards/${board.id}`)).toEqual(board);
  });
});

test('a generated board keeps the specials, cards, labels and columns that it is given, and meets its target with them', async () => {
  const given = {
    name: 'Sums',
    size: 36,
    columns: 9,
    chains: 'follow',
    specials: Array.from({ length: 10 }, (_, n) => ({ cell: 3 * n + 3, card: true })),
    deck: [{ text: 'Back', move: -4 }],
    labels: [{ cell: 5, text: '2 + 3' }],
  };
  const recipe = { ...given, seed: 1, targetMeanTurns: 20 };
  const board = bodyOf(await service.post('/boards/generate?dryRun=true', recipe), 200);
  expect(board).toMatchObject(given);
  const { meanTurns } = bodyOf(await service.post('/boards/analysis', { board }), 200);
  expect(Math.abs(meanTurns - 20)).toBeLessThanOrEqual(0.4);
});
