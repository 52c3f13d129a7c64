import { readFileSync } from 'node:fs';
import { bodyOf, outcome } from '../support/client.js';
import { useService } from '../support/service.js';

const api = useService();
const CSV = 'type,from,to\nsnake,17,7\nladder,4,14\n';
const JUMPS = [
  { from: 4, to: 14, kind: 'ladder', skipTurns: null },
  { from: 17, to: 7, kind: 'snake', skipTurns: null },
];

const dryRun = (file, query = '') =>
  api.post(`/boards/import?dryRun=true${query}`).type('text/csv').send(file);
const faultsOf = ({ body }) => body.errors.map(({ code, pointer, line }) => [code, pointer, line]);

test('stores a board for its sender', async () => {
  const ada = await api.newPlayer();
  const response = await ada.post('/boards/import?size=30&name=Garden').type('text/csv').send(CSV);
  const { warnings, doubts, ...board } = bodyOf(response, 201);

  expect([board, warnings, doubts]).toMatchObject([{ name: 'Garden', size: 30, jumps: JUMPS }, [], []]);
  expect(await api.read(response.headers.location)).toEqual(board);
  expect((await ada.read('/boards')).items).toContainEqual(board);
});

test('a dry run needs no token and stores nothing', async () => {
  const ada = await api.newPlayer();
  for (const client of [api, ada]) {
    const board = bodyOf(await client.post('/boards/import?dryRun=true', `${CSV}ladder,1,38\n`), 200);
    expect(board).toMatchObject({
      edges: 'open',
      warnings: [expect.stringContaining('cell 1')],
      doubts: [{ reason: 'edges-opened' }],
    });
    expect(board).not.toHaveProperty('id');
  }
  expect(await ada.read('/boards')).toEqual(await api.read('/boards'));
});

test("storing needs a player's token, which is asked for before all else", async () => {
  const game = await (await api.newPlayer()).newGame();
  expect(outcome(await api.post('/boards/import?size=many', 'nonsense'))).toBe('401 unauthenticated');
  expect(outcome(await api.post('/boards/import?dryRun=false', CSV))).toBe('401 unauthenticated');
  expect(outcome(await api.as(game.seats[0].token).post('/boards/import', CSV))).toBe('403 forbidden');
});

test.each(['application/json', 'application/x-www-form-urlencoded', 'application/vnd.ms-excel'])(
  'reads the bytes of a file sent as %s',
  async (type) => {
    const file = Buffer.from(`\uFEFF${CSV}`, 'utf16le');
    const response = await fetch(`${api.url()}/boards/import?dryRun=true`, {
      method: 'POST',
      headers: { 'content-type': type },
      body: file,
    });
    expect((await response.json()).jumps).toEqual(JUMPS);
  },
);

test('reads the one file of a form, and refuses a form with more', async () => {
  const form = () => api.post('/boards/import?dryRun=true').attach('file', Buffer.from(CSV), 'board.csv');
  expect(bodyOf(await form(), 200).jumps).toEqual(JUMPS);

  const refused = await form().field('size', '30');
  expect([outcome(refused), refused.body.detail]).toEqual([
    '422 unreadable-board',
    expect.stringContaining('?size='),
  ]);
});

test('a board that a GET gave comes back the same', async () => {
  const ada = await api.newPlayer();
  const input = {
    name: 'All of it',
    size: 40,
    jumps: [{ from: 30, to: 2, skipTurns: 2 }],
    specials: [{ cell: 9, card: true }],
    deck: [{ text: 'A tailwind', move: 3 }],
    rules: { overshoot: 'bounce' },
    dice: { count: 2, combine: 'max' },
  };
  const { id } = bodyOf(await ada.post('/boards', input), 201);
  const stored = await api.get(`/boards/${id}`);
  expect({ ...bodyOf(await dryRun(stored.text), 200), id }).toEqual({
    ...stored.body,
    warnings: [],
    doubts: [],
  });
});

test('an exported sheet comes back the same, runs no formula, and has answers only for its owner', async () => {
  const ada = await api.newPlayer();
  const texts = [
    '=1+1',
    '+',
    '-',
    '@you',
    "'=own",
    "'tis",
    'a;=b',
    "a;'-b",
    '"x", y',
    'Size',
    '# 1',
    'Total',
    'كم؟',
  ];
  const labels = texts.map((text, n) => ({
    cell: n + 1,
    text,
    answers: [text, '|x|', 'hush\\'],
    choices: [text, 'z'],
  }));
  const whole = {
    name: '=x = (y), 2',
    size: 40,
    columns: 8,
    edges: 'open',
    jumps: [
      { from: 1, to: 5 },
      { from: 30, to: 2, skipTurns: 2 },
    ],
    specials: [{ cell: 9, card: true }],
    deck: [{ text: 'A "tailwind";=1', move: 3 }],
    labels,
    rules: { overshoot: 'bounce' },
    dice: { count: 2, combine: 'max' },
  };
  for (const input of [whole, { size: 30 }]) {
    const { id, ...board } = bodyOf(await ada.post('/boards', input), 201);
    const { text } = await ada.get(`/boards/${id}/sheet.csv`);
    expect(bodyOf(await dryRun(text), 200)).toEqual({ ...board, warnings: [], doubts: [] });
    expect(text).not.toMatch(/(^|[,;])"?[=+@-]/m);
    expect((await api.get(`/boards/${id}/sheet.csv`)).text).toMatch(/^(?![^]*hush)\uFEFF?Cell,Task,Answer/);
  }
});

test('text that is not UTF-8 asks for ?charset=, which then reads it', async () => {
  const file = Buffer.from('Task\n\xcf\xf0\xe8\xe2\xe5\xf2', 'latin1');
  expect(faultsOf(await dryRun(file))).toEqual([['unreadable-board', '/charset', 2]]);
  expect(bodyOf(await dryRun(file, '&charset=cp1251'), 200).labels).toEqual([{ cell: 1, text: 'Привет' }]);
  expect(faultsOf(await dryRun(file, '&charset=russian'))).toEqual([
    ['invalid-value', '/charset', undefined],
  ]);
});

test('every fault of the board has its line', async () => {
  const response = await dryRun('size=30\ntype,from,to\nsnake,4,14\n\nladder,20,950\n');
  expect(outcome(response)).toBe('422 invalid-board');
  expect(faultsOf(response)).toEqual([
    ['wrong-direction', '/jumps/0/kind', 3],
    ['out-of-range', '/jumps/1/to', 5],
  ]);
  expect(response.body.detail).toMatch(/^Line 3: /);
});

test('so has every fault of its shape', async () => {
  const response = await dryRun('jumps: []\nsize: 2000\nrules:\n  capture: true\n  overshoot: fly\n');
  expect(outcome(response)).toBe('422 invalid-board');
  expect(faultsOf(response)).toEqual([
    ['invalid-value', '/size', 2],
    ['invalid-value', '/rules/overshoot', 5],
  ]);
});

test('a chain asks for ?chains=, which then allows it', async () => {
  const refused = await dryRun('14 3\n4 14\n');
  expect(faultsOf(refused)).toEqual([['chain', '/jumps/1', 2]]);
  expect(refused.body.detail).toContain('?chains=follow');
  expect(bodyOf(await dryRun('14 3\n4 14\n', '&chains=follow'), 200).chains).toBe('follow');
});

test.each([
  ['a slip', 'from,to\n4,fourteen\n', '422 unreadable-board', [['unreadable-board', '', 2]]],
  ['no body', undefined, '422 unreadable-board', [['unreadable-board', '', undefined]]],
  [
    'an alias within itself',
    'size: 9\nsnakes: &a [*a]',
    '422 unreadable-board',
    [['unreadable-board', '', 2]],
  ],
])('refuses %s', async (_, file, expected, faults) => {
  const response = await dryRun(file);
  expect([outcome(response), faultsOf(response)]).toEqual([expected, faults]);
});

test('refuses a bad option and a file over 1 MiB', async () => {
  expect(faultsOf(await dryRun(CSV, '&chains=maybe'))).toEqual([['invalid-value', '/chains', undefined]]);
  expect(outcome(await dryRun(CSV.padEnd(2 ** 20)))).toBe('200');
  expect(outcome(await dryRun(CSV.padEnd(2 ** 20 + 1)))).toBe('413 too-large');
});

test("every file in the manual gives the manual's two jumps", async () => {
  const blocks = [...readFileSync('docs/importing.md', 'utf8').matchAll(/^```(?!sh)\w+\n([^]*?)^```/gm)];
  expect(blocks).toHaveLength(7);
  for (const [, file] of blocks)
    expect(bodyOf(await dryRun(file), 200)).toMatchObject({ jumps: JUMPS, warnings: [] });
});
